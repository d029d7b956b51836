#include "model/reading/sheets/draft_sheet.h"

#include <ranges>

namespace flagplot::reading {
namespace {

bool isSameSort(const Mention& a, const Mention& b) {
    return a.word == b.word &&
           (a.word != Word::Name || (a.isPlayer() == b.isPlayer() && a.cards.isEmpty() == b.cards.isEmpty()));
}

/// The new objects take the places of the last of their sort, or of those that the correction rejects.
Clause withObjects(Clause clause, const Mentions& objects, const Mentions& rejected) {
    const bool aims = clause.verb == verb::Attack || clause.verb == verb::Engage;
    if (aims && std::ranges::any_of(objects, [](const Mention& it) { return it.isPlace() || !it.enemies.isEmpty(); }))
        clause.objects.removeIf([](const Mention& it) { return it.isPlace() || it.isPiece(); });
    qsizetype limit = clause.objects.size();
    for (qsizetype at = 0; at < clause.objects.size() && !rejected.isEmpty(); ++at)
        if (clause.objects[at].hex.isSet() && clause.objects[at].hex == rejected.last().hex)
            limit = at + 1;
    qsizetype insertion = limit;
    for (Mention object : std::views::reverse(objects)) {
        qsizetype at = limit - 1;
        while (at >= 0 && !isSameSort(clause.objects[at], object))
            --at;
        if (at < 0) {
            clause.objects.insert(insertion, object);
            continue;
        }
        object.link = object.link == Word::None || object.link == Word::To ? clause.objects[at].link : object.link;
        clause.objects[at] = object;
        limit = insertion = at;
    }
    return clause;
}

int plainVerb(int value) {
    return value == verb::Finish || value == verb::Place ? verb::Build : value == verb::HoldFire ? verb::Attack : value;
}

} // namespace

DraftSheet::Entry& DraftSheet::add(Entry entry) {
    Entry& added = entries_.emplace_back(std::move(entry));
    for (const Draft& draft : std::as_const(added.drafts))
        bySlot_[draft.key()] = &added;
    return added;
}

QList<DraftSheet::Entry*> DraftSheet::latest(qsizetype count) {
    constexpr int mostSearched = 500;
    QList<Entry*> found;
    for (Entry& entry : entries_ | std::views::reverse | std::views::take(mostSearched)) {
        if (!entry.drafts.isEmpty())
            found << &entry;
        if (found.size() == count)
            break;
    }
    return found;
}

DraftSheet::Entry* DraftSheet::rivalOf(const Draft& draft) {
    const auto found = bySlot_.find(draft.key());
    const auto isRival = [&](const Draft& it) { return it.key() == draft.key(); };
    return found != bySlot_.end() && std::ranges::any_of(std::as_const(found->second->drafts), isRival) ? found->second
                                                                                                        : nullptr;
}

Drafts DraftSheet::withdraw(Entry& entry, const std::function<bool(const Draft&)>& fits) {
    Drafts taken = entry.drafts;
    taken.removeIf(std::not_fn(fits));
    entry.drafts.removeIf(fits);
    return taken;
}

QList<DraftSheet::Entry*> DraftSheet::entriesOf(int message) {
    QList<Entry*> found;
    for (auto entry = entries_.rbegin(); entry != entries_.rend() && entry->message == message; ++entry)
        found.prepend(&*entry);
    return found;
}

Drafts DraftSheet::drafts() const {
    QList<const Entry*> sorted;
    for (const Entry& entry : entries_)
        sorted << &entry;
    std::ranges::stable_sort(sorted, {}, &Entry::place);
    Drafts all;
    for (const Entry* entry : std::as_const(sorted))
        all += entry->drafts;
    return all;
}

Clauses patched(const Clause& earlier, const Clause& correction) {
    Clause base = earlier;
    base.start = correction.start;
    base.end = correction.end;
    const bool namesSubject = !correction.subjects.isEmpty() && !correction.isInherited;
    if (!correction.objects.isEmpty()) {
        base.subjects = namesSubject && base.subjects.size() > 1 ? correction.subjects : base.subjects;
        return {withObjects(base, correction.objects, correction.rejected)};
    }
    Clause newSubject = base;
    newSubject.subjects = correction.subjects;
    newSubject.isInherited = false;
    return namesSubject ? Clauses{newSubject, withObjects(base, correction.subjects, {})} : Clauses();
}

bool isDeniedBy(const Draft& draft, const Clause& denial, const Scene& scene) {
    const int denied = plainVerb(denial.verb);
    const bool isLoose = denied == verb::Engage || denied == verb::Withdraw;
    if (draft.verb == verb::Listed ||
        (denied != verb::None && denied != plainVerb(draft.verb) && denied != draft.slot &&
         !(isLoose && (draft.slot == verb::Move || draft.verb == verb::Attack))))
        return false;
    const auto isActor = [&](const Mention& it) {
        return it.word == Word::Everything
                   ? it.value == 0
                   : it.own.contains(draft.piece) || (draft.piece == nobody && it.types.contains(draft.type) &&
                                                      (denied == verb::Build || it.own.isEmpty()));
    };
    const bool isAboutPiece =
        !denial.subjects.isEmpty() && !(denial.isInherited && (denial.isDistant || denied == verb::Build));
    if (isAboutPiece && std::ranges::none_of(denial.subjects, isActor))
        return false;
    return std::ranges::all_of(denial.objects, [&](const Mention& it) {
        const auto isAimedAt = [&](int enemy) { return scene.pieces[enemy].hex == draft.hex; };
        if (it.isPlace())
            return it.hex == draft.hex || it.hexes.contains(draft.hex);
        if (it.isPlayer())
            return it.players.contains(draft.about);
        if (it.word == Word::Name)
            return (!isAboutPiece && isActor(it)) || it.types.contains(draft.type) || !it.cards.isEmpty() ||
                   std::ranges::any_of(it.enemies, isAimedAt);
        return it.word != Word::Term && (it.word != Word::Everything || it.value == 0);
    });
}

} // namespace flagplot::reading
