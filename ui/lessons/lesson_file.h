#pragma once

#include "ui/lessons/lesson.h"

namespace semblance {

/// What tells a lesson from a plan, which is TOML too.
inline constexpr auto lessonSuffix = ".lesson.toml";

/// The files of the lessons that come with the program, in their order.
QStringList builtInLessons();

/// Both throw an Error that gives the file and the line.
Lesson parseLesson(const QString& text, const QString& path);
Lesson readLesson(const QString& path);

} // namespace semblance
