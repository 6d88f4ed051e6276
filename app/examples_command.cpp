#include "app/commands.h"
#include "app/output.h"
#include "core/scenario/examples.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

void printExamplesAsJson() {
    Json list = Json::array();
    for (const Example& example : examples()) {
        list.push_back(
            {{"name", example.name}, {"group", example.group}, {"title", example.title}, {"credit", example.credit}});
    }
    printJson({{"examples", std::move(list)}});
}

void printExamples() {
    std::string group;
    for (const Example& example : examples()) {
        if (example.group != group) {
            group = example.group;
            print("{}\n", group);
        }
        print("  {:<30}{}\n", example.name, example.title);
    }
    print("\nOpen one with: tickscope {}{}\n", examplePrefix, firstExample);
}

} // namespace

void defineExamplesCommand(Command& main) {
    Command command = main.subcommand("examples", "List the built-in examples");
    const bool& asJson = command.jsonFlag();
    command.run([&] {
        asJson ? printExamplesAsJson() : printExamples();
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
