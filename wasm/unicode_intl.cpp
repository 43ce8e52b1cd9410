// The core's Unicode interface, answered by the JavaScript host. Its Intl is ICU too, and adds nothing to the download.
#include <emscripten/val.h>

#include "core/text/unicode.h"

namespace unsolved::unicode {
namespace {

using emscripten::val;

/// Intl's objects are slow to build, so each is built once and kept under a name.
template <typename Build>
val cached(const std::string& name, Build build) {
  static val objects = val::object();
  if (objects[name].isUndefined()) objects.set(name, build());
  return objects[name];
}

val intl(const char* name) { return val::global("Intl")[name]; }

}  // namespace

std::vector<std::string> segment(const std::string& text) {
  const val segmenter = cached("segmenter", [] { return intl("Segmenter").new_(val("en")); });
  const val segments = val::global("Array").call<val>("from", segmenter.call<val>("segment", text));
  std::vector<std::string> clusters(segments["length"].as<unsigned>());
  for (unsigned i = 0; i < clusters.size(); ++i) clusters.at(i) = segments[i]["segment"].as<std::string>();
  return clusters;
}

bool hasAny(const std::string& text, CharacterClass characterClass) {
  const val pattern = cached(characterClass, [&] { return val::global("RegExp").new_(val(characterClass), val("u")); });
  return pattern.call<val>("test", text).isTrue();
}

std::string compose(const std::string& text) { return val(text).call<val>("normalize").as<std::string>(); }

std::string decompose(const std::string& text) {
  return val(text).call<val>("normalize", std::string("NFKD")).as<std::string>();
}

std::string toLower(const std::string& text, const std::string& language) {
  return val(text).call<val>("toLocaleLowerCase", language).as<std::string>();
}

std::string toUpper(const std::string& text, const std::string& language) {
  return val(text).call<val>("toLocaleUpperCase", language).as<std::string>();
}

bool canCollate(const std::string& language) {
  return intl("Collator").call<val>("supportedLocalesOf", language)["length"].as<unsigned>() > 0;
}

int compare(const std::string& a, const std::string& b, const std::string& language, Strength strength) {
  const char* sensitivity = strength == Strength::Letters ? "base" : "accent";
  const val collator = cached(language + ' ' + sensitivity, [&] {
    val options = val::object();
    options.set("sensitivity", val(sensitivity));
    return intl("Collator").new_(val(language), options);
  });
  return collator.call<val>("compare", a, b).as<int>();
}

}  // namespace unsolved::unicode
