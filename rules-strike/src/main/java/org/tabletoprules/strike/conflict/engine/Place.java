package org.tabletoprules.strike.conflict.engine;

/** Where a member is. */
public record Place(int side, int member) {}
