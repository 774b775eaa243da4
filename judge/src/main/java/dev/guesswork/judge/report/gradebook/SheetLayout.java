package dev.guesswork.judge.report.gradebook;

import dev.guesswork.judge.result.Student;
import java.util.List;

/** How one course system lays out its sheet. {@link Sheet} lists them. */
interface SheetLayout {
    /**
     * A column that takes marks in points.
     *
     * @param title its heading, without what the system adds to that
     * @param maximum as it is written, or empty if the sheet does not say
     */
    record Column(int index, String title, String maximum) {}

    /**
     * Someone on the course.
     *
     * @param teams the names of any groups that hand in work for them
     */
    record Person(Table.Row row, String name, List<Student.Id> ids, List<String> teams) {}

    boolean fits(Table table);

    List<Column> columns(Table table);

    List<Person> people(Table table);
}
