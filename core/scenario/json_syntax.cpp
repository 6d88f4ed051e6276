// The part of json_document.h that deals with JSON's syntax.
#include "core/scenario/json_document.h"
#include "core/support/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace tickscope {
namespace {

using Kind = JsonDocument::Kind;

[[noreturn]] void failAt(std::string_view json, std::size_t offset, std::string_view cause) {
    const std::string_view before = json.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto letters = std::ranges::count_if(line, [](char byte) { return (byte & 0xc0) != 0x80; });
    throw InputError(fmt::format("line {}, column {}: {}", std::ranges::count(before, '\n') + 1, letters + 1, cause));
}

/// A pass of its own, as it is many times quicker than parsing and the parser does not tell where it is.
/// Returns the most nodes that the text can make.
std::size_t checkNesting(std::string_view json) {
    int depth = 0;
    std::size_t nodes = 1;
    for (std::size_t offset = 0; offset < json.size(); ++offset) {
        const char byte = json[offset];
        if (byte == '"' || byte == '/') {
            offset = endOfTextOrComment(json, offset);
        } else if (byte == ',' || byte == ':') {
            ++nodes;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if (byte == '[' || byte == '{') {
            ++nodes;
            if (++depth > maxJsonNesting) {
                failAt(json, offset, fmt::format("the nesting is deeper than the limit of {}", maxJsonNesting));
            }
        }
    }
    return nodes;
}

/// The slips that editors and habits from other languages cause, in plain words; else the parser's own account.
std::string syntaxCause(std::string_view json, std::size_t offset, std::string_view report) {
    const std::string_view rest = json.substr(std::min(offset, json.size()));
    if (report.find("ill-formed UTF-8") != std::string_view::npos) {
        return "this text is not UTF-8; save the file as UTF-8";
    }
    if (rest.empty()) {
        return "the file ends too early: a closing bracket, quote or comment mark is missing";
    }
    if (rest.starts_with("\u201c") || rest.starts_with("\u201d") || rest.starts_with("\u2018") || rest[0] == '\'') {
        return "text must stand in straight double quotes (\")";
    }
    if (rest.starts_with("\u00a0")) {
        return "a no-break space stands here; use an ordinary space";
    }
    if (rest[0] == '#') {
        return "a comment starts with //";
    }
    if ((rest[0] == ']' || rest[0] == '}') && trimmed(json.substr(0, offset)).ends_with(',')) {
        return fmt::format("no comma may come before \"{}\"", rest[0]);
    }
    if (report.find("number overflow") != std::string_view::npos) {
        return "this number is too large";
    }
    if (rest[0] == '`') {
        return "a Markdown code fence stands here; remove it";
    }
    if (report.find("parsing value - invalid literal") != std::string_view::npos) {
        return "this is not JSON; a value is text in double quotes, a number, true, false, null, [ ] or { }";
    }
    report = report.substr(report.find("syntax error"));
    std::string cause{report.substr(0, report.find("; last read"))};
    if (report.starts_with("syntax error while parsing object key")) {
        cause += " (a key stands in double quotes)";
    } else if (report.ends_with("expected '}'") || report.ends_with("expected ']'")) {
        cause += " (is a comma missing?)";
    }
    return cause;
}

class NodeBuilder final : public nlohmann::json::json_sax_t {
public:
    NodeBuilder(std::string_view json, std::vector<JsonDocument::Node>& nodes, std::string& texts)
        : m_json(json), m_nodes(nodes), m_texts(texts) {}

    void parse() {
        nlohmann::json::sax_parse(m_json.begin(), m_json.end(), this, nlohmann::json::input_format_t::json,
                                  /*strict=*/true, /*ignore_comments=*/true);
    }

    bool null() override { return add(Kind::Null); }
    bool boolean(bool value) override { return add(Kind::Boolean, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override { return add(Kind::Number, static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(Kind::Number, static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) override { return add(Kind::Number, value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(std::string& text) override { return string(text); }
    bool start_object(std::size_t /*size*/) override { return open(Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Kind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool string(std::string& text) override {
        add(Kind::Text);
        m_nodes.back().text = {static_cast<std::uint32_t>(m_texts.size()), static_cast<std::uint32_t>(text.size())};
        m_texts += text;
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        failAt(m_json, bytesRead - 1, syntaxCause(m_json, bytesRead - 1, error.what()));
    }

private:
    bool add(Kind kind, double number = 0) {
        m_nodes.push_back({.kind = kind, .end = ++m_count, .number = number});
        return true;
    }

    bool open(Kind kind) {
        m_open.push_back(m_count);
        return add(kind);
    }

    bool close() {
        m_nodes[m_open.back()].end = m_count;
        m_open.pop_back();
        return true;
    }

    std::string_view m_json;
    std::vector<JsonDocument::Node>& m_nodes;
    std::uint32_t m_count = 0;
    std::string& m_texts;
    std::vector<std::uint32_t> m_open;
};

} // namespace

std::size_t endOfTextOrComment(std::string_view json, std::size_t start) {
    std::size_t end = start;
    if (json[start] == '"') {
        for (++end; end < json.size() && json[end] != '"';) {
            end += json[end] == '\\' ? 2U : 1U;
        }
    } else if (json.substr(start).starts_with("//")) {
        end = json.find_first_of("\r\n", start);
    } else if (json.substr(start).starts_with("/*")) {
        end = std::min(json.find("*/", start + 2), json.size()) + 1;
    }
    return std::min(end, json.size());
}

JsonDocument::JsonDocument(std::string_view json) {
    if (constexpr std::string_view byteOrderMark = "\ufeff"; json.starts_with(byteOrderMark)) {
        json.remove_prefix(byteOrderMark.size());
    }
    if (trimmed(json).empty()) {
        throw InputError("the file is empty");
    }
    // The parser would take a zero byte for the end.
    if (const std::size_t zero = json.find('\0'); zero != std::string_view::npos) {
        failAt(json, zero, "a zero byte stands here, so the file is UTF-16 or is not text; save it as UTF-8");
    }
    m_nodes.reserve(checkNesting(json));
    m_texts.reserve(json.size());
    NodeBuilder{json, m_nodes, m_texts}.parse();
}

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace tickscope
