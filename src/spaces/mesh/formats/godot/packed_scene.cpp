#include "spaces/mesh/formats/godot/packed_scene.h"

#include "input/godot_file.h"

namespace pathproof::mesh {
namespace {

/// Each node is a run of numbers in one list, most of which are places in the other tables.
class PackedNodes {
 public:
  PackedNodes(const GodotValue& bundle, BoundedText& text) : text_(text) {
    const auto table = [&](std::string_view key) {
      const std::optional<GodotValue> value = bundle.find(key);
      return value ? value->items() : std::vector<GodotValue>();
    };
    names_ = table("names");
    values_ = table("variants");
    outer_paths_ = table("node_paths");
    numbers_ = table("nodes");
    if (const std::optional<GodotValue> base = bundle.find("base_scene")) base_scene_ = whole(*base);
  }

  void write_all() {
    while (next_ < numbers_.size()) {
      write_heading();
      for (std::uint32_t left = take(); left > 0; --left) write_property();
      for (std::uint32_t groups = take(); groups > 0; --groups) take();
    }
  }

 private:
  /// It and -1 both stand for none.
  static constexpr std::uint32_t kAbsent = 0x7FFFFFFF;
  /// On a parent, that it is in another scene. On an instance, that it is only loaded on demand.
  static constexpr std::uint32_t kMark = 1U << 30;
  /// Above these bits, a node's name has its place among its siblings.
  static constexpr std::uint32_t kNameBits = (1U << 18) - 1;

  static std::uint32_t whole(const GodotValue& value) {
    const double number = value.number();
    return number >= 0 && number < kAbsent ? static_cast<std::uint32_t>(number) : kAbsent;
  }

  template <class Item>
  static const Item& item(const std::vector<Item>& table, std::size_t place) {
    if (place >= table.size()) throw damaged_file("a node refers to what the scene does not have");
    return table[place];
  }

  std::uint32_t take() { return whole(item(numbers_, next_++)); }
  std::string take_name() { return item(names_, take() & kNameBits).text(); }

  void write_heading() {
    const std::uint32_t parent = take();
    take();  // Its owner.
    const std::uint32_t type = take();
    const std::string name = take_name();
    const std::uint32_t own_instance = take();
    const std::uint32_t instance = paths_.empty() ? std::min(own_instance, base_scene_) : own_instance;
    text_ << "[node name=" << godot_string(name);
    if (type != kAbsent) text_ << " type=" << godot_string(item(names_, type).text());
    if (instance < kMark) text_ << " instance=" << item(values_, instance).written();
    if (parent == kAbsent) {
      paths_.emplace_back(".");
    } else {
      const std::string above = parent >= kMark ? item(outer_paths_, parent - kMark).text() : item(paths_, parent);
      text_ << " parent=" << godot_string(above);
      paths_.push_back(above + '/' + name);
    }
    text_ << "]\n";
  }

  void write_property() {
    // Nodes may share a long value, but none that places a region is long.
    constexpr std::size_t kLongest = 400;
    const std::string_view name = item(names_, take() % kMark).written();
    const std::string_view value = item(values_, take()).written();
    if (value.size() <= kLongest) text_ << name << " = " << value << "\n";
  }

  BoundedText& text_;
  std::vector<GodotValue> names_;
  std::vector<GodotValue> values_;
  std::vector<GodotValue> outer_paths_;
  std::vector<GodotValue> numbers_;
  std::uint32_t base_scene_ = kAbsent;
  std::size_t next_ = 0;
  /// Of each node so far, from the root.
  std::vector<std::string> paths_;
};

}  // namespace

void write_packed_nodes(std::string bundle, BoundedText& text) {
  try {
    const Source source("", std::move(bundle));
    PackedNodes(GodotValue(source, source.text()), text).write_all();
  } catch (const InputError&) {
    // Its place would be in a text that nobody has seen.
    throw damaged_file("its table of nodes has a value of the wrong kind");
  }
}

}  // namespace pathproof::mesh
