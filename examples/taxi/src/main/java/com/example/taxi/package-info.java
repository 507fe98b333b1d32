/** The two stages of the taxi study that are not inference: preparing trips, and the page. */
@org.jspecify.annotations.NullMarked
package com.example.taxi;
