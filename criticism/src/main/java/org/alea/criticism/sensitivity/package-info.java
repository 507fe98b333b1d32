/** How much a posterior moves when its prior or its likelihood is given more weight. */
@org.jspecify.annotations.NullMarked
package org.alea.criticism.sensitivity;
