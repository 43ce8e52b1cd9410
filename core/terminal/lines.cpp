#include "core/terminal/lines.h"

#include <unistd.h>

#include <iostream>
#include <streambuf>

#include "core/base/result.h"

namespace unsolved {
namespace {

/// Ends a stream early, since std::getline would read an endless line until memory ran out.
class CappedBuffer : public std::streambuf {
 public:
  CappedBuffer(std::streambuf* source, std::size_t cap) : source_(source), left_(cap) {}

 protected:
  int_type underflow() override { return left_ == 0 ? traits_type::eof() : source_->sgetc(); }

  int_type uflow() override {
    if (left_ == 0) return traits_type::eof();
    --left_;
    return source_->sbumpc();
  }

 private:
  std::streambuf* source_;
  std::size_t left_;
};

}  // namespace

std::optional<std::string> readLine(std::istream& input) {
  CappedBuffer buffer(input.rdbuf(), maxListBytes + 1);
  std::istream capped(&buffer);
  capped.tie(input.tie());
  std::string line;
  if (!std::getline(capped, line)) return std::nullopt;
  if (line.size() > maxListBytes) throw Refusal("The input is longer than the limit of 16 MB.");

  constexpr std::string_view byteOrderMark = "\uFEFF";
  if (line.starts_with(byteOrderMark)) line.erase(0, byteOrderMark.size());
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

std::optional<std::string> promptLine(std::string_view prompt) {
  std::cout << prompt;
  std::optional<std::string> line = readLine(std::cin);
  // On a terminal the player's own Enter has ended the line.
  const bool wasEchoed = line && isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  if (!wasEchoed) std::cout << '\n';
  return line;
}

}  // namespace unsolved
