/**
 * Makes a model's data from what people have: binds the columns of tables to declared variables,
 * numbers their labels, and works out the sizes.
 */
package org.alea.binding;
