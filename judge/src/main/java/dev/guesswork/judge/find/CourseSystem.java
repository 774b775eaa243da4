package dev.guesswork.judge.find;

import java.util.List;
import java.util.Optional;

/** How one system names the files of a download. {@link Download} lists them. */
interface CourseSystem {
    /** Whose entry this is, if it is named in this system's way. */
    Optional<Upload> identify(DownloadEntry entry);

    /** One student's parts as a whole. They are in order of name, and a later file is unpacked over an earlier one. */
    default Upload join(List<Upload> parts) {
        return parts.get(0)
                .with(parts.stream().flatMap(part -> part.entries().stream()).toList());
    }
}
