/**
 * Pipelines: a YAML file of named stages is checked whole, and then each stage runs in a folder of
 * its own, unless that folder already holds its result.
 */
package org.alea.pipeline;
