package org.tabletoprules.strike.combat;

/** A Saving Throw on a bare die, which no feature, Condition or trigger can sway. */
final class UnalterableSave {
    private static final int PASS = 4;

    private UnalterableSave() {}

    record SaveOnBareDie(CombatEffect ifPassed) implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.then(new Die(ifPassed, scope));
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return ifPassed.worth(arena, scope) / 2;
        }

        @Override
        public String text() {
            return "a Saving Throw that nothing alters (passed: " + ifPassed.text() + ")";
        }
    }

    record Die(CombatEffect ifPassed, Scope scope) implements Frame.Throw {
        private String against() {
            return scope.cause().replace('-', ' ');
        }

        @Override
        public Dicing dice(Arena arena) {
            return new Dicing("die", arena.get(scope.self()), "save against " + against(), Turns.D6);
        }

        @Override
        public void rolled(Arena arena, int face) {
            arena.tell(
                    FightEvents.SaveMade.class,
                    () -> new FightEvents.SaveMade(
                            arena.get(scope.self()).name(), against(), face >= PASS, scope.cause()));
            if (face >= PASS) {
                arena.then(ifPassed, scope);
            }
        }
    }
}
