#include "cli/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace pathproof {
namespace {

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("pathproof", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern("%v");
    return made;
  }();
  return instance;
}

}  // namespace

void enable_verbose_log() {
  logger().set_level(spdlog::level::debug);
  logger().set_pattern("[%H:%M:%S.%e] %v");
}

void log_stage(std::string_view message) {
  logger().debug("{}", message);
}

void log_notice(std::string_view message) {
  logger().info("notice: {}", message);
}

void log_warning(std::string_view message) {
  logger().warn("warning: {}", message);
}

}  // namespace pathproof
