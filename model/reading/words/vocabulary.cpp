#include "model/reading/words/vocabulary.h"

#include "model/reading/words/english.h"

#include <QStringList>

namespace flagplot::reading {
namespace {

bool isVowel(QChar c) {
    return QStringView(u"aeiou").contains(c);
}

/// It gives a few forms that are no words, which nobody types.
QStringList withEnding(const QString& stem, const QString& ending) {
    const bool endsInConsonantY = stem.endsWith('y') && !isVowel(stem[stem.size() - 2]);
    if (ending == "s")
        return {endsInConsonantY ? stem.chopped(1) + "ies" : stem + 's', stem + "es"};
    if (stem.endsWith('e'))
        return {stem.chopped(1) + ending, stem + ending};
    if (endsInConsonantY && ending == "ed")
        return {stem.chopped(1) + "ied"};
    return {stem + ending, stem + stem.back() + ending};
}

/// With two letters swapped, or one doubled or dropped.
QStringList slipsOf(const QString& word) {
    QStringList slips;
    for (qsizetype at = 1; at < word.size(); ++at) {
        slips << QString(word).insert(at, word[at]);
        if (word.size() > 5)
            slips << QString(word).remove(at, 1);
        if (at + 1 < word.size())
            slips << word.left(at) + word[at + 1] + word[at] + word.mid(at + 2);
    }
    return slips;
}

} // namespace

Vocabulary::Vocabulary(std::span<const Phrases> own, Grammar grammar) : grammar_(std::move(grammar)) {
    for (const std::span<const Phrases> list : plainEnglish() + QList{own})
        for (const Phrases& phrases : list)
            add(phrases);
    // Doubling a letter of "hop" makes "hopping", and leaving it alone another word.
    for (const char* word : {"hoping", "hopes", "hoped"})
        add(word, {.word = Word::Reason});
    static const QList<std::pair<const char*, const char*>> pasts{
        {"went", "go"},     {"flew", "fly"},  {"sent", "send"},     {"ran", "run"},
        {"built", "build"}, {"paid", "pay"},  {"bought", "buy"},    {"spent", "spend"},
        {"held", "hold"},   {"fled", "flee"}, {"struck", "strike"}, {"came", "come"}};
    for (const auto& [past, present] : pasts) {
        Meaning meaning = meanings_.value(QString(present) + ' ');
        meaning.isPast = true;
        add(past, meaning);
    }
}

void Vocabulary::add(const Phrases& phrases) {
    const Meaning meaning{phrases.word, phrases.value, phrases.isWeak};
    for (const QString& form : QString::fromUtf8(phrases.forms).split(',')) {
        const qsizetype mark = form.indexOf('~');
        const QString stem = form.left(mark);
        const QString rest = mark < 0 ? QString() : form.mid(mark + 1);
        if (mark >= 0) {
            for (const QString& past : withEnding(stem, "ed"))
                add(past + rest, {meaning.word, meaning.value, meaning.isWeak, true});
            for (const QString& present : withEnding(stem, "s") + withEnding(stem, "ing"))
                add(present + rest, meaning);
        }
        add(stem + rest, meaning);
        if (mark >= 4 && rest.isEmpty() && meaning.word == Word::Verb && !meaning.isWeak)
            for (const QString& slip : slipsOf(stem) + slipsOf(stem + 's'))
                slips_.insert(slip, meaning);
    }
}

void Vocabulary::add(const QString& phrase, const Meaning& meaning) {
    QString key;
    for (const QString& word : phrase.split(' ')) {
        key += (word == "COMMA" ? "," : word) + ' ';
        meanings_[key];
    }
    meanings_[key] = meaning;
}

const Meaning* Vocabulary::find(const QString& key) const {
    const auto found = meanings_.constFind(key);
    return found == meanings_.cend() ? nullptr : &*found;
}

const Meaning* Vocabulary::misspelt(const QString& word) const {
    const auto found = slips_.constFind(word);
    return found == slips_.cend() ? nullptr : &*found;
}

} // namespace flagplot::reading
