/**
 * The plugin kind that runs and differentiates procedures, which the tape and the bytecode back end
 * both provide.
 */
package org.alea.ad.engine;
