#include "core/game/words/words.h"

#include "core/blocks/block_text.h"
#include "core/game/families/families.h"
#include "core/game/hands/player_hands.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

std::string fillBlank(std::string_view name, const StepScene& scene) {
    if (name.starts_with('^')) {
        return fillBlank(name.substr(1), scene.caller());
    }
    if (name.starts_with('<')) {
        return fillBlank(name.substr(1), scene.previous());
    }
    for (const Words& words : allWords()) {
        if (const auto blank = std::ranges::find(words.blanks, name, &Blank::name); blank != words.blanks.end()) {
            return blank->fill(scene);
        }
    }
    throw std::logic_error(fmt::format("no blank is named {}", name));
}

std::string firstPhraseIn(std::span<const Words> tables, const StepScene& scene) {
    for (const Words& words : tables) {
        if (std::string sentence = phraseFor(words.phrases, scene); !sentence.empty()) {
            return sentence;
        }
    }
    return {};
}

/// What the rule itself has said of the step.
std::string_view ownSentenceOf(const StepScene& scene) {
    if (scene.isIdle() && !scene.verdict().says.empty()) {
        return scene.verdict().says;
    }
    if (scene.reason().kind == scene.step.kind && !scene.reason().says.empty()) {
        return scene.reason().says;
    }
    const Rule* rule = isCall(scene.step.kind) ? ruleOf(scene) : nullptr;
    return rule != nullptr ? rule->says : "";
}

} // namespace

std::span<const Words> allWords() {
    static const std::vector<Words> all = [] {
        std::vector<Words> words;
        for (const Family* family : allFamilies()) {
            words.push_back(family->words);
        }
        for (const auto own :
             {entityWords, handWords, tickWords, teCallWords, teEffectWords, cellWords, commonWords, clientWords}) {
            words.push_back(own());
        }
        return words;
    }();
    return all;
}

std::string phraseFor(Phrases phrases, const StepScene& scene) {
    const auto phrase = std::ranges::find_if(phrases, [&](const Phrase& each) { return each.pattern.matches(scene); });
    return phrase == phrases.end() ? "" : fillBlanks(phrase->text, scene);
}

const Rule* ruleOf(const StepScene& function) {
    for (const Words& words : allWords()) {
        for (const Rule& rule : words.rules) {
            if (rule.function.matches(function)) {
                return &rule;
            }
        }
    }
    return nullptr;
}

std::string sentenceFor(const StepScene& scene) {
    std::string sentence = scene.view.settings.client ? phraseFor(clientWords().phrases, scene) : "";
    if (sentence.empty()) {
        sentence = phraseFor(overridingPhrases(), scene);
    }
    if (sentence.empty()) {
        sentence = firstPhraseIn(allWords().first(allFamilies().size()), scene);
    }
    if (sentence.empty()) {
        sentence = fillBlanks(ownSentenceOf(scene), scene);
    }
    return sentence.empty() ? firstPhraseIn(allWords().subspan(allFamilies().size()), scene) : sentence;
}

std::string fillBlanks(std::string_view text, const StepScene& scene) {
    std::string filled;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        const std::size_t close = text.find('}', open);
        filled += text.substr(0, open);
        filled += fillBlank(text.substr(open + 1, close - open - 1), scene);
        text.remove_prefix(close + 1);
    }
    return filled += text;
}

std::string outcomeText(const StepScene& draw, int number) {
    constexpr std::string_view blank = "{drawn}";
    const Draw& odds = draw.journal.drawOf(draw.step);
    std::string text(odds.hits == 0 || number < odds.hits ? odds.yes : odds.no);
    if (const std::size_t at = text.find(blank); at != std::string::npos) {
        text.replace(at, blank.size(), std::to_string(number));
    }
    return fillBlanks(text, draw);
}

std::string howMany(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", count == 0 ? "no" : groupedDigits(count), noun, count == 1 ? "" : "s");
}

std::string labelOf(BlockId id, const BlockSet& blocks, ForeignIds foreign) {
    return blocks.find(id) == nullptr && foreign == ForeignIds::LaterVersions ? BlockSet::release18().labelOf(id)
                                                                              : blocks.labelOf(id);
}

std::string gapText(Gap gap, int blockOrItem, ForeignIds foreign) {
    const auto ofBlock = [&](std::string_view deed) {
        return fmt::format("the {} would {}",
                           labelOf(static_cast<BlockId>(blockOrItem), allGameVersions.back(), foreign), deed);
    };
    switch (gap) {
    case Gap::OnAdded:
        return ofBlock("react to being placed");
    case Gap::OnUpdate:
        return ofBlock("react to a block update");
    case Gap::OnUse:
        return ofBlock("react to being used");
    case Gap::OnTick:
        return ofBlock("take its scheduled tick");
    case Gap::OnRemoved:
        return ofBlock("react to being removed");
    case Gap::Drops:
        return ofBlock("drop its items");
    case Gap::Shape:
        return ofBlock("meet an entity with a shape of its own");
    case Gap::Tree:
        return ofBlock("grow into a tree");
    case Gap::Mob:
        return ofBlock("bring a mob to life");
    case Gap::TeTick:
        return "a TE of a mod or of a later version would tick, now and in every later tick";
    case Gap::LongSign:
        return "a line of over 15 letters on a sign would disconnect the player";
    case Gap::HashOrder:
        break;
    }
    return "Java would reorder an overfull bucket of a hash table";
}

} // namespace tickscope
