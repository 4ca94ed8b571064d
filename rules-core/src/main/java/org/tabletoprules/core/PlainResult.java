package org.tabletoprules.core;

record PlainResult<O>(int total, O outcome, boolean isSuccess) implements CheckResult<O> {
    @Override
    public String toString() {
        return outcome + " (" + total + ")";
    }
}
