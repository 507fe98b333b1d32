/** The two stages of the taxi study that are not inference: preparing trips, and the page. */
package com.example.taxi;
