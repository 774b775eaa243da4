package dev.guesswork.judge.report;

import dev.guesswork.judge.result.Assessment;
import dev.guesswork.judge.result.CaseResult;
import dev.guesswork.judge.result.Check;
import dev.guesswork.judge.result.Verdict;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The report for build servers: a test suite for each program, and a test for each case. */
public final class JunitReport implements Report {
    private final XMLStreamWriter xml;

    public JunitReport(Writer out, String exercise) throws IOException {
        try {
            xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            start("testsuites", "name", exercise);
        } catch (XMLStreamException failure) {
            throw new IOException(failure);
        }
    }

    @Override
    public void add(Assessment assessment) throws IOException {
        // A program that never ran, and all its skipped cases, each stand as one test.
        boolean neverRan = assessment.cases().isEmpty();
        int extra = assessment.skipped() > 0 ? 1 : 0;
        int errors = neverRan && assessment.verdict() == Verdict.CE ? 1 : 0;
        try {
            start(
                    "testsuite",
                    "name",
                    assessment.student(),
                    "tests",
                    assessment.cases().size() + extra,
                    "failures",
                    assessment.failed(),
                    "errors",
                    errors,
                    "skipped",
                    extra - errors);
            properties(assessment);
            CaseResult first = assessment.firstFailure().orElse(null);
            for (CaseResult result : assessment.cases()) {
                start("testcase", "classname", assessment.student(), "name", result.name());
                if (!result.passed()) {
                    start("failure", "type", result.verdict(), "message", result.message());
                    xml.writeCharacters(result.equals(first) ? details(result, assessment) : "");
                    xml.writeEndElement();
                }
                xml.writeEndElement();
            }
            if (extra > 0) {
                start(
                        "testcase",
                        "classname",
                        assessment.student(),
                        "name",
                        neverRan ? assessment.program() : "the other cases");
                start(
                        errors > 0 ? "error" : "skipped",
                        "message",
                        neverRan
                                ? assessment.verdict() + ": "
                                        + assessment
                                                .message()
                                                .lines()
                                                .findFirst()
                                                .orElse("")
                                : assessment.skipped() + " skipped");
                xml.writeCharacters(neverRan ? assessment.message() : "");
                xml.writeEndElement();
                xml.writeEndElement();
            }
            xml.writeEndElement();
            xml.flush();
        } catch (XMLStreamException failure) {
            throw new IOException(failure);
        }
    }

    @Override
    public void finish() throws IOException {
        try {
            xml.writeEndElement();
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException failure) {
            throw new IOException(failure);
        }
    }

    /** The score, and each check's status and points. */
    private void properties(Assessment assessment) throws XMLStreamException {
        Map<String, Object> values = new LinkedHashMap<>();
        values.put("score", assessment.score().map(BigDecimal::toString).orElse(""));
        values.put("maxScore", assessment.points().total());
        for (Check check : assessment.checks()) {
            values.put(check.name() + ".status", check.status());
            values.put(
                    check.name() + ".points",
                    assessment.earned(check).map(BigDecimal::toString).orElse(""));
        }
        start("properties");
        for (Map.Entry<String, Object> value : values.entrySet()) {
            start("property", "name", value.getKey(), "value", value.getValue());
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    /** Opens an element on a new line, with attributes given as name, value, name, value. */
    private void start(String element, Object... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int at = 0; at < attributes.length; at += 2) {
            xml.writeAttribute(attributes[at].toString(), attributes[at + 1].toString());
        }
    }

    private static String details(CaseResult result, Assessment assessment) {
        return String.join(
                "\n",
                List.of(
                        String.join("\n", result.transcript()),
                        result.errors(),
                        "Replay: " + COMMAND + " " + assessment.replay()));
    }
}
