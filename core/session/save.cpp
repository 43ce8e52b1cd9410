#include "core/session/save.h"

#include <algorithm>

#include "core/session/consistency.h"
#include "core/session/mend.h"
#include "core/session/record.h"
#include "core/session/session_archive.h"

namespace unsolved {
namespace {

void archiveSave(Archive& archive, Session& session) {
  archiveHeader(archive, SaveKind::Session);
  Seed fingerprint = archive.list().fingerprint();
  archive(fingerprint);
  archive.require(fingerprint == archive.list().fingerprint());
  archiveSession(archive, session);
}

/// Whether another platform might divide its words into other letters. None does with a-z, so on such a list a saved
/// round that does not fit is damaged.
bool mayBeCutOtherwise(const WordList& list) {
  return std::ranges::any_of(list.usedTiles(), [](const Character* tile) { return tile->text.size() > 1; });
}

}  // namespace

std::string save(const Session& session, const WordList& list) {
  Archive archive(list);
  archiveSave(archive, const_cast<Session&>(session));  // NOLINT(*-const-cast): writing changes nothing.
  return archive.takeWritten();
}

Result<Session> readSession(std::string_view text, const WordList& list) {
  Archive archive(list, text);
  Session session;
  archiveSave(archive, session);
  if (!archive.hasReadAll()) return Error::BadSave;
  return session;
}

Result<Session> load(std::string_view text, const WordList& list) {
  Result<Session> session = readSession(text, list);
  if (!session || !isPassConsistent(*session, list)) return Error::BadSave;
  const bool isSound = mayBeCutOtherwise(list) ? fitRound(*session, list) : isConsistent(*session, list);
  if (!isSound) return Error::BadSave;
  recount(*session, list);
  return session;
}

}  // namespace unsolved
