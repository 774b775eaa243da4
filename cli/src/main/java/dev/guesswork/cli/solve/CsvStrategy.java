package dev.guesswork.cli.solve;

import dev.guesswork.cli.terminal.Output;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Writes a strategy as one row of moves for each game. */
final class CsvStrategy {
    private CsvStrategy() {}

    static void write(Output out, Strategy strategy) {
        CsvFactory factory = CsvFactory.builder()
                .enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING)
                .build();
        try (JsonGenerator csv = factory.createGenerator(ObjectWriteContext.empty(), out)) {
            csv.writeStartArray().writeString("case").writeString("moves").writeEndArray();
            for (Strategy.Game game : strategy.games()) {
                csv.writeStartArray()
                        .writeString(game.secret() + game.suffix())
                        .writeString(game.moves())
                        .writeEndArray();
            }
        }
    }
}
