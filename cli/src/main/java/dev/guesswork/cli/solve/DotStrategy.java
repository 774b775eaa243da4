package dev.guesswork.cli.solve;

import dev.guesswork.cli.solve.Strategy.Node;
import dev.guesswork.cli.terminal.Output;

/** Writes a strategy for Graphviz: a node for each move, and an edge for each reply that lets the game go on. */
final class DotStrategy {
    private DotStrategy() {}

    static void write(Output out, Strategy strategy) {
        out.line("digraph strategy {");
        out.line("  graph [ordering=out];");
        out.line("  node [shape=box, style=rounded, fontname=Helvetica];");
        out.line("  edge [fontname=Helvetica, fontsize=10];");
        if (!strategy.nodes().get(0).reply().isEmpty()) {
            out.line("  start [label=\"free clue\"];");
        }
        for (Node node : strategy.nodes()) {
            out.line("  n" + node.id() + " [label=\"" + node.move() + "\"];");
            if (!node.reply().isEmpty()) {
                String parent =
                        node.parent() == null ? "start" : "n" + node.parent().id();
                out.line("  " + parent + " -> n" + node.id() + " [label=\"" + node.reply() + "\"];");
            }
        }
        out.line("}");
    }
}
