#include "core/session/save.h"

#include "core/session/consistency.h"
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

}  // namespace

std::string save(const Session& session, const WordList& list) {
  Archive archive(list);
  archiveSave(archive, const_cast<Session&>(session));  // NOLINT(*-const-cast): writing changes nothing.
  return archive.takeWritten();
}

Result<Session> load(std::string_view text, const WordList& list) {
  Archive archive(list, text);
  Session session;
  archiveSave(archive, session);
  if (!archive.hasReadAll() || !isConsistent(session, list)) return Error::BadSave;
  recount(session, list);
  return session;
}

}  // namespace unsolved
