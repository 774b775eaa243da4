package dev.guesswork.cli.terminal;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Text in columns. Rows are made when they are needed, so a table of a million turns takes no memory of its own.
 *
 * @param headings one that starts with {@code >} puts its column to the right, as suits numbers
 */
public record Table(List<String> headings, int size, IntFunction<List<?>> row) {
    public void print(Streams streams) {
        lines(streams).forEach(streams.out()::line);
    }

    Stream<String> lines(Streams streams) {
        List<String> titles =
                headings.stream().map(heading -> heading.replace(">", "")).toList();
        int[] widths = titles.stream().mapToInt(String::length).toArray();
        for (int index = 0; index < size; index++) {
            List<?> cells = row.apply(index);
            for (int column = 0; column < widths.length; column++) {
                widths[column] =
                        Math.max(widths[column], cells.get(column).toString().length());
            }
        }
        return Stream.concat(
                Stream.of(streams.paint(Colour.HEADING, line(titles, widths))),
                IntStream.range(0, size).mapToObj(index -> line(row.apply(index), widths)));
    }

    private String line(List<?> cells, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            String cell = cells.get(column).toString();
            String padding = " ".repeat(widths[column] - cell.length());
            line.append(headings.get(column).startsWith(">") ? padding + cell : cell + padding)
                    .append("  ");
        }
        return line.toString().stripTrailing();
    }
}
