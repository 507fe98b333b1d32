/** What is asked of finished fits: a ranking by cross-validation, and a page to look at. */
package org.alea.host.criticism;
