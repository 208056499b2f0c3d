#include "spaces/mesh/formats/godot/binary_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "input/files.h"

namespace pathproof::mesh {
namespace {

/// The numbers by which the binary format knows the kinds of value that are not just a row of numbers.
enum class ValueTag : std::uint32_t {
  boolean = 2,
  string = 5,
  node_path = 22,
  object = 24,
  dictionary = 26,
  array = 30,
  byte_array = 31,
  string_array = 34,
  string_name = 44,
};

/// `real` is single or double precision, as the engine was built.
enum class Scalar { int32, int64, float32, float64, real };

/// A kind of value that is a row of numbers, or a packed array of such rows.
struct NumberRow {
  std::uint32_t tag;
  Scalar scalar;
  std::size_t count;
  /// None if it is only skipped, and empty for a bare number.
  const char* name = nullptr;
  bool is_array = false;
};

constexpr auto kNumberRows = std::to_array<NumberRow>({
    {1, Scalar::int32, 0},  // Null
    {3, Scalar::int32, 1, ""},
    {4, Scalar::real, 1, ""},
    {10, Scalar::real, 2, "Vector2"},
    {11, Scalar::real, 4},  // Rect2
    {12, Scalar::real, 3, "Vector3"},
    {13, Scalar::real, 4},  // Plane
    {14, Scalar::real, 4},  // Quaternion
    {15, Scalar::real, 6},  // AABB
    {16, Scalar::real, 9},  // Basis
    {17, Scalar::real, 12, "Transform3D"},
    {18, Scalar::real, 6, "Transform2D"},
    {20, Scalar::float32, 4},  // Color
    {23, Scalar::int32, 1},    // RID
    {32, Scalar::int32, 1, "PackedInt32Array", true},
    {33, Scalar::float32, 1, nullptr, true},
    {35, Scalar::real, 3, "PackedVector3Array", true},
    {36, Scalar::float32, 4, nullptr, true},  // Colors
    {37, Scalar::real, 2, "PackedVector2Array", true},
    {40, Scalar::int64, 1, ""},
    {41, Scalar::float64, 1, ""},
    {42, Scalar::int32, 0},  // Callable
    {43, Scalar::int32, 0},  // Signal
    {45, Scalar::int32, 2},  // Vector2i
    {46, Scalar::int32, 4},  // Rect2i
    {47, Scalar::int32, 3},  // Vector3i
    {48, Scalar::int64, 1, nullptr, true},
    {49, Scalar::float64, 1, nullptr, true},
    {50, Scalar::real, 4},                 // Vector4
    {51, Scalar::int32, 4},                // Vector4i
    {52, Scalar::real, 16},                // Projection
    {53, Scalar::real, 4, nullptr, true},  // Of Vector4
});

/// In a count or a name's number, the top bit is a flag.
constexpr std::uint32_t kTopBit = 1U << 31;

std::string read_scalar(Scalar scalar, ByteReader& bytes) {
  switch (scalar) {
    case Scalar::int32: return fmt::to_string(bytes.i32());
    case Scalar::int64: return fmt::to_string(static_cast<std::int64_t>(bytes.u64()));
    case Scalar::float32: return fmt::to_string(double{bytes.f32()});
    default: return fmt::to_string(bytes.f64());
  }
}

void write_numbers(std::uint32_t tag, bool has_double_reals, ByteReader& bytes, BoundedText& text) {
  const auto row = std::ranges::find(kNumberRows, tag, &NumberRow::tag);
  if (row == kNumberRows.end()) {
    throw BadValue(fmt::format("it has a value of type {}, so it is damaged, or from a later Godot", tag),
                   "save it as .tres or .tscn");
  }
  const Scalar real = has_double_reals ? Scalar::float64 : Scalar::float32;
  const Scalar scalar = row->scalar == Scalar::real ? real : row->scalar;
  const std::size_t size = scalar == Scalar::int32 || scalar == Scalar::float32 ? 4 : 8;
  ByteReader numbers = bytes.take(row->is_array ? bytes.u32() : 1, row->count * size);
  if (row->name == nullptr || *row->name == '\0') {
    text << (row->name == nullptr ? "null" : read_scalar(scalar, numbers));
    return;
  }
  text << row->name << "(";
  while (!numbers.rest().empty()) text << read_scalar(scalar, numbers) << ",";
  text << ")";
}

std::string read_reference(ByteReader& bytes) {
  switch (bytes.u32()) {
    case 0: return "null";
    case 2: return fmt::format("SubResource({})", bytes.u32());
    case 3: return fmt::format("ExtResource({})", bytes.u32());
    default: throw damaged_file("it refers to a resource in no known way");
  }
}

/// As a string, with only the nodes.
void write_node_path(const ValueFormat& format, ByteReader& bytes, BoundedText& text) {
  const unsigned nodes = bytes.u16();
  const unsigned properties = (bytes.u16() & 0x7FFFU) + (format.has_path_property ? 1 : 0);
  text << "\"";
  for (unsigned i = 0; i < nodes + properties; ++i) {
    const std::string quoted = godot_string(format.read_name(bytes));
    if (i < nodes) text << quoted.substr(1, quoted.size() - 2) << "/";
  }
  text << "\"";
}

std::string_view up_to_zero(std::string_view bytes) {
  return bytes.substr(0, bytes.find('\0'));
}

}  // namespace

std::string godot_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

std::string_view read_godot_string(ByteReader& bytes) {
  return up_to_zero(bytes.take(bytes.u32()).rest());
}

BoundedText::BoundedText(std::size_t binary_bytes) : most_(std::min(kMaxFileBytes, (1U << 20) + 32 * binary_bytes)) {}

BoundedText& BoundedText::operator<<(std::string_view more) {
  if (text_.size() + more.size() > most_) throw BadValue("it unpacks to more than the size limit", "split the scene");
  text_ += more;
  return *this;
}

std::string_view ValueFormat::read_name(ByteReader& bytes) const {
  const std::uint32_t number = bytes.u32();
  if (number >= kTopBit) return up_to_zero(bytes.take(number - kTopBit).rest());
  if (number >= names.size()) throw damaged_file("it uses a name that it does not have");
  return names[number];
}

void ValueFormat::write_value(ByteReader& bytes, BoundedText& text, int depth) const {
  constexpr int kDeepest = 100;
  if (depth > kDeepest) throw damaged_file("its values are nested too deeply");
  const std::uint32_t tag = bytes.u32();
  const auto write_list = [&](std::uint64_t count) {
    text << "[";
    for (; count > 0; --count) {
      if (ValueTag{tag} == ValueTag::string_array) {
        text << godot_string(read_godot_string(bytes));
      } else {
        write_value(bytes, text, depth + 1);
      }
      text << ",";
    }
    text << "]";
  };
  switch (ValueTag{tag}) {
    case ValueTag::boolean: text << (bytes.u32() != 0 ? "true" : "false"); break;
    case ValueTag::string:
    case ValueTag::string_name: text << godot_string(read_godot_string(bytes)); break;
    case ValueTag::node_path: write_node_path(*this, bytes, text); break;
    case ValueTag::object: text << read_reference(bytes); break;
    case ValueTag::dictionary: write_list(std::uint64_t{bytes.u32() % kTopBit} * 2); break;
    case ValueTag::array:
    case ValueTag::string_array: write_list(bytes.u32() % kTopBit); break;
    case ValueTag::byte_array:
      bytes.skip((std::uint64_t{bytes.u32()} + 3) / 4, 4);
      text << "null";
      break;
    default: write_numbers(tag, has_double_reals, bytes, text);
  }
}

}  // namespace pathproof::mesh
