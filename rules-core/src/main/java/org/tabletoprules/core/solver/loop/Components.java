package org.tabletoprules.core.solver.loop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.tabletoprules.core.solver.Work;

/** Sorts a loop's states into strongly connected components, and those into levels that only lead to later ones. */
public final class Components {
    private final StateGraph<?> graph;
    private final int[] componentOf;
    private final List<int[]> found = new ArrayList<>();

    private final int[] finishedAt;
    private final BitSet hubs = new BitSet();

    public Components(StateGraph<?> graph, Work work) {
        work.spend(2.0 * graph.size() * Work.LOOKUP);
        this.finishedAt = new int[graph.size()];
        this.graph = graph;
        this.componentOf = new int[graph.size()];
        Arrays.fill(componentOf, -1);
        search();
    }

    /** Whether the search came back to this state. Every cycle of two or more states has such a one. */
    boolean isHub(int state) {
        return hubs.get(state);
    }

    /** The places of these states, in an order in which each step goes forward unless it goes to a hub. */
    int[] inOrderOfFlow(int[] states) {
        long[] keys = new long[states.length];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = ((long) -finishedAt[states[i]] << Integer.SIZE) | i;
        }
        Arrays.sort(keys);
        int[] places = new int[keys.length];
        for (int i = 0; i < keys.length; i++) {
            places[i] = (int) keys[i];
        }
        return places;
    }

    /** Tarjan's algorithm with a stack of its own. It finds a component after all those that it leads to. */
    private void search() {
        int size = graph.size();
        int[] order = new int[size];
        int[] earliest = new int[size];
        int[] nextExit = new int[size];
        int[] path = new int[size];
        int[] pending = new int[size];
        int depth = 1;
        int waiting = 0;
        int visited = 0;
        int finished = 0;
        while (depth > 0) {
            int state = path[depth - 1];
            if (order[state] == 0) {
                order[state] = ++visited;
                earliest[state] = visited;
                pending[waiting++] = state;
            }
            int[] targets = graph.exits(state).targets();
            if (nextExit[state] < targets.length) {
                int target = targets[nextExit[state]];
                if (order[target] == 0) {
                    path[depth++] = target;
                } else {
                    nextExit[state]++;
                    if (target != state && finishedAt[target] == 0) {
                        hubs.set(target);
                    }
                    if (componentOf[target] < 0) {
                        earliest[state] = Math.min(earliest[state], earliest[target]);
                    }
                }
                continue;
            }
            depth--;
            finishedAt[state] = ++finished;
            if (earliest[state] == order[state]) {
                int last = waiting;
                do {
                    componentOf[pending[--waiting]] = found.size();
                } while (pending[waiting] != state);
                int[] members = Arrays.copyOfRange(pending, waiting, last);
                Arrays.sort(members);
                found.add(members);
            }
        }
    }

    /** The components of each level, without the ends. Refuses a loop that can reach a state with no way out. */
    public List<List<int[]>> levels(Work work) {
        List<List<int[]>> levels = new ArrayList<>();
        int[] levelOf = new int[found.size()];
        for (int component = found.size() - 1; component >= 0; component--) {
            int[] members = found.get(component);
            if (graph.exits(members[0]).targets().length == 0) {
                continue;
            }
            boolean leadsOut = false;
            for (int state : members) {
                for (int target : graph.exits(state).targets()) {
                    int next = componentOf[target];
                    if (next != component) {
                        leadsOut = true;
                        levelOf[next] = Math.max(levelOf[next], levelOf[component] + 1);
                    }
                }
            }
            if (!leadsOut) {
                throw work.endlessFrom(graph.state(members[0]));
            }
            if (levelOf[component] == levels.size()) {
                levels.add(new ArrayList<>());
            }
            levels.get(levelOf[component]).add(members);
        }
        return levels;
    }
}
