#pragma once

#include "core/base/task.h"

class QDir;

namespace semblance {

/// Creates a folder for its owner only, or makes it so. Throws an Error.
void makePrivateFolder(const QString& path);

/// Throws the Error that `writeWholeFolder` would for this folder, so that it can come before long work.
void requireFreeFolder(const QString& folder);

/// The part of `folder`.partial that outlives a run which does not finish, and goes with one that does.
QString workFolderOf(const QString& folder);
void makeWorkFolder(const QString& folder);
/// Removes `folder`.partial if an empty work folder is all that it holds.
void removeIdleWorkFolder(const QString& folder);

/// Has `write` fill `folder`.partial, then renames that: the folder appears whole or not at all.
void writeWholeFolder(const QString& folder, const Task& task, const std::function<void(const QDir&)>& write);

} // namespace semblance
