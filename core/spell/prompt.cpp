#include "core/spell/prompt.h"

#include "core/words/gap.h"

namespace unsolved::spell {
namespace {

/// A clue that is only its own word, as "hotel" is for the French hotel, leaves nothing but a gap to go by.
bool saysAnything(const std::string& note, const Entry& entry, const Alphabet& alphabet) {
  return withGap(note, entry.text, alphabet).find_first_not_of("_ .,;:!?'\"()-") != std::string::npos;
}

}  // namespace

Prompt promptFor(const Entry& entry, const Settings& settings, const Alphabet& alphabet) {
  if (settings.prompt == Prompt::Look) return Prompt::Look;
  if (settings.hasVoice && settings.prompt != Prompt::Clue) return Prompt::Hear;
  if (saysAnything(entry.clue, entry, alphabet) || saysAnything(entry.sentence, entry, alphabet)) return Prompt::Clue;
  return settings.hasVoice ? Prompt::Hear : Prompt::Look;
}

bool mustTellOfNoVoice(Prompt prompt, const Settings& settings) {
  if (settings.prompt == Prompt::Hear) return prompt != Prompt::Hear;
  return settings.isTest && prompt == Prompt::Look && settings.prompt != Prompt::Look;
}

}  // namespace unsolved::spell
