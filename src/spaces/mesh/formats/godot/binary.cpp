#include "spaces/mesh/formats/godot/binary.h"

#include <fmt/format.h>

#include "spaces/mesh/formats/godot/compressed.h"
#include "spaces/mesh/formats/godot/packed_scene.h"

namespace pathproof::mesh {
namespace {

/// Godot 4 has these flags where Godot 3 has zeros.
constexpr std::uint32_t kRefersByPlace = 1;
constexpr std::uint32_t kHasUids = 2;
constexpr std::uint32_t kHasDoubleReals = 4;
constexpr std::uint32_t kHasScriptClass = 8;

/// After the header come three tables: names, other files, and the resources of this one, with its main resource last.
class BinaryResource {
 public:
  /// The header is at `start`, and the file's offsets count from the first of the `bytes`.
  BinaryResource(std::string_view bytes, std::size_t start) : text_(bytes.size()) {
    const bool is_big_endian = ByteReader(bytes.substr(start)).u32() != 0;
    whole_ = tables_ = ByteReader(bytes, is_big_endian ? std::endian::big : std::endian::little);
    tables_.skip(start + 8);
  }

  std::string to_text() && {
    read_header();
    for (std::uint32_t left = tables_.u32(); left > 0; --left) format_.names.push_back(read_godot_string(tables_));
    for (std::uint32_t i = 0, count = tables_.u32(); i < count; ++i) {
      read_godot_string(tables_);  // Its type.
      text_ << fmt::format("[ext_resource path={} id={}]\n", godot_string(read_godot_string(tables_)), i);
      if ((flags_ & kHasUids) != 0) tables_.skip(8);
    }
    for (std::uint32_t i = 0, count = tables_.u32(); i < count; ++i) {
      const std::string_view path = read_godot_string(tables_);
      const std::string id =
          (flags_ & kRefersByPlace) != 0 ? fmt::to_string(i) : godot_string(path.substr(path.rfind('/') + 1));
      ByteReader resource = whole_;
      resource.skip(tables_.u64());
      write_resource(resource, i + 1 == count ? "" : id);
    }
    return text_.take();
  }

 private:
  void read_header() {
    constexpr std::uint32_t kLatestFormat = 6;
    constexpr std::size_t kReservedFields = 11;
    const std::uint32_t major = tables_.u32();
    const std::uint32_t minor = tables_.u32();
    const std::uint32_t format = tables_.u32();
    if (major < 3 || major > 4 || format > kLatestFormat) {
      throw BadValue(fmt::format("it is in binary format {} of Godot {}.{}, which is not read", format, major, minor),
                     "save it as .tres or .tscn in Godot 3 or 4");
    }
    const std::string_view type = read_godot_string(tables_);
    tables_.skip(8);  // Where its import settings are.
    flags_ = tables_.u32();
    tables_.skip(8);  // Its own unique id.
    if ((flags_ & kHasScriptClass) != 0) read_godot_string(tables_);
    tables_.skip(kReservedFields, 4);
    format_ = {.has_double_reals = (flags_ & kHasDoubleReals) != 0, .has_path_property = format < 3};
    text_ << fmt::format("[{} type={} format={}]\n", type == "PackedScene" ? "gd_scene" : "gd_resource",
                         godot_string(type), major - 1);
  }

  /// The main one has no id.
  void write_resource(ByteReader bytes, const std::string& id) {
    const std::string_view type = read_godot_string(bytes);
    if (id.empty() && type == "PackedScene") return write_scene(bytes);
    text_ << (id.empty() ? "[resource]\n" : fmt::format("[sub_resource type={} id={}]\n", godot_string(type), id));
    if (!type.starts_with("Navigation")) return;
    for (std::uint32_t left = bytes.u32(); left > 0; --left) {
      text_ << godot_string(format_.read_name(bytes)) << " = ";
      format_.write_value(bytes, text_);
      text_ << "\n";
    }
  }

  void write_scene(ByteReader bytes) {
    for (std::uint32_t left = bytes.u32(); left > 0; --left) {
      const std::string_view name = format_.read_name(bytes);
      BoundedText value(whole_.rest().size());
      format_.write_value(bytes, value);
      if (name == "_bundled") return write_packed_nodes(value.take(), text_);
    }
  }

  ByteReader whole_;
  ByteReader tables_;
  std::uint32_t flags_ = 0;
  ValueFormat format_;
  BoundedText text_;
};

}  // namespace

bool is_binary_godot_file(std::string_view bytes) {
  return (bytes.starts_with("RSRC") || bytes.starts_with("RSCC")) && bytes.substr(0, 8).ends_with('\0');
}

Source godot_text_of(std::string bytes, const std::filesystem::path& path) {
  if (!is_binary_godot_file(bytes)) return {name_of(path), std::move(bytes)};
  constexpr std::size_t kSignatureBytes = 4;
  return {name_of(path) + " (as text)", about_file(name_of(path), [&] {
            if (bytes.starts_with("RSRC")) return BinaryResource(bytes, kSignatureBytes).to_text();
            return BinaryResource(unpack_godot_file(std::string_view(bytes).substr(kSignatureBytes)), 0).to_text();
          })};
}

}  // namespace pathproof::mesh
