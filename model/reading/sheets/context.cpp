#include "model/reading/sheets/context.h"

namespace flagplot::reading {
namespace {

Mention mentionOfPiece(int piece) {
    return {{Word::Name}, Word::None, {piece}};
}

} // namespace

Context::Context(const Scene& scene) : scene_(scene) {
    for (int index = 0; index < scene.pieces.size(); ++index)
        if (scene.pieces[index].owner == scene.seat)
            own_ << index;
}

void Context::beginSentence(const Sentence& sentence) {
    isInSentence_ = isHeadingInSentence_ = isPlayerInSentence_ = false;
    if (sentence.opensParagraph())
        card_ = {};
    isTopicNear_ = isTopicNear_ && !sentence.opensLine();
    if (sentence.opensLine())
        verb_ = verb_ == verb::Build || verb_ == verb::Place ? verb_ : verb::None;
    else if (verb_ != verb::Build && verb_ != verb::Place)
        verb_ = verb::None;
    if (!sentence.opensParagraph())
        return;
    verb_ = verb::None;
    actors_.clear();
    if (!(isBlock_ && isFresh_))
        subjects_.clear();
    if (!isHeadingFresh_)
        heading_ = verb::None;
}

void Context::complete(Clause& clause, const QString& text) const {
    clause.isUnderHeading = heading_ != verb::None && (verb_ == verb::None || verb_ == heading_);
    clause.hint = clause.isUnderHeading ? heading_ : verb_;
    clause.isRemark = clause.isRemark || (clause.has(Word::Approves) && clause.verb == verb::None &&
                                          clause.hasPlace() && clause.subjects.isEmpty() && !awaitsPlace_);
    // "All hold except the ISD, which goes to H8."
    if (excepted_.end > 0 && clause.subjects.isEmpty() && clause.has(Word::Reason) &&
        !clause.hasAny({Word::Is, Word::Earlier}) && clause.verb != verb::None && clause.hasPlace()) {
        clause.subjects = {excepted_};
        clause.isRemark = false;
        clause.note(Word::Reason, false);
    }
    // "Hold: ISD, Vic."
    if (clause.verb == verb::None && clause.isUnderHeading && isHeadingInSentence_ && clause.objects.isEmpty())
        clause.verb = heading_;
    if (clause.verb == verb::Pass && clause.subjects.value(0).word == Word::Name)
        clause.verb = verb::Hold;
    repeatLastOrder(clause);
    resolvePronouns(clause);
    std::tie(clause.topic, clause.isTopicNear) = std::tie(topic_, isTopicNear_);
    clause.contested = clause.has(Word::Loses) || (isTopicNear_ && lastOrder_.contested.isSet()) ? place_.hex : Hex{};
    clause.followsAttack = lastAttacked_ && attacks_ == 1;
    supplyObjects(clause);
    if (clause.subjects.isEmpty())
        inheritSubjects(clause, text);
    else
        narrowSubjects(clause);
}

void Context::repeatLastOrder(Clause& clause) const {
    const bool repeats = (clause.verb == verb::Same &&
                          !(clause.subjects.value(0).word == Word::Everything && clause.subjects.first().value == 1)) ||
                         (clause.verb == verb::None && clause.hasAny({Word::Too, Word::With}) &&
                          clause.objects.isEmpty() && (isInSentence_ || clause.has(Word::Too)));
    // "All in on the frigate! Lancer first, then the corvette."
    const bool isNamedAlone = clause.verb == verb::None && clause.objects.isEmpty() && clause.unknownWords() == 0 &&
                              !clause.subjects.value(0).own.isEmpty() && !clause.isRemark;
    if (isNamedAlone && clause.has(Word::First) && target_.end > 0 && ordered_.empty()) {
        clause.verb = verb::Attack;
        clause.isWeak = true;
        clause.objects = {target_};
        std::tie(clause.objects[0].link, clause.objects[0].start) = std::pair{Word::None, clause.end};
    }
    if (clause.verb == verb::Same && clause.hasPlace() && clause.objects.last().link == Word::To)
        clause.verb = verb::Move;
    // "The drone goes first, and then the raider has a go."
    const bool joinsIn = clause.verb == verb::Attack && clause.objects.isEmpty() &&
                         (isInSentence_ || clause.has(Word::Too)) && lastAttacked_ &&
                         (clause.has(Word::Too) || clause.opener == Word::Then || lastOrder_.has(Word::First));
    // Two units cannot go to one hex.
    const bool isRepeatable =
        clause.hasPlace() || lastOrder_.objects.isEmpty() || lastOrder_.objects.last().named != nullptr || !lastMoved_;
    const bool goesSecond =
        isNamedAlone && clause.opener == Word::Then && isInSentence_ && lastAttacked_ && lastOrder_.has(Word::First);
    if ((repeats || joinsIn || goesSecond) && clause.objectsWhere(&Mention::isPlayer).isEmpty() && isRepeatable &&
        !clause.subjects.isEmpty() && clause.unknownWords() == 0 && !clause.hasAny({Word::Vague, Word::Earlier}) &&
        !lastOrder_.subjects.isEmpty()) {
        clause.verb = lastOrder_.verb;
        clause.hint = lastOrder_.hint;
        clause.isWeak = true;
        if (!clause.hasPlace() &&
            std::ranges::all_of(clause.objects, [](const Mention& it) { return it.enemies.isEmpty(); })) {
            clause.objects = lastOrder_.objects;
            for (Mention& object : clause.objects)
                object.start = object.end = clause.end;
        }
    }
}

void Context::supplyObjects(Clause& clause) const {
    // "Rook and I have a truce."
    if ((clause.verb == verb::Peace || clause.verb == verb::War) && clause.objects.isEmpty() && isPlayerInSentence_ &&
        clause.unknownAfter == 0)
        clause.objects.emplace_back(player_).link = Word::With;
    // "…and he gets half the loot."
    if (clause.hasAny({Word::Them, Word::It}) && clause.object(Word::Term) != nullptr && clause.objects.size() > 1 &&
        clause.objectsWhere(&Mention::isPlayer).isEmpty() && player_.end > 0 && isTopicNear_ &&
        clause.subjects.isEmpty()) {
        clause.note(Word::It, false);
        clause.objects.prepend(player_);
        clause.objects.first().link = Word::None;
        clause.note(Word::Them, false);
    }
    // "…Jaina's Light, so I'll have that for Biscuit."
    if (card_.end > 0 && clause.verb == verb::None && !clause.isRemark && clause.has(Word::Me) &&
        clause.unknownWords() == 0 && clause.things() + clause.subjects.size() == 1 &&
        !(clause.subjects + clause.objects).last().own.isEmpty())
        clause.objects.prepend(card_);
    // "…Put it on the corvette."
    if (card_.end > 0 && clause.verb == verb::Place && clause.has(Word::It) && clause.things() == 1 &&
        !clause.hasPlace() && !clause.objects.last().own.isEmpty())
        clause.objects.prepend(card_);
    // "Retreat, if it comes to that, to D8."
    if (awaitsPlace_ && verb_ == verb::Retreat && clause.verb == verb::None && clause.subjects.isEmpty() &&
        clause.hasPlace())
        clause.verb = verb::Retreat;
    if (clause.verb == verb::JointStrike && player_.end > 0 &&
        std::ranges::none_of(clause.objects,
                             [&](const Mention& it) { return it.isPlayer() && it.players != QList{scene_.seat}; }) &&
        clause.object(Word::Term) == nullptr)
        clause.objects.emplace_back(player_).link = Word::With;
    // "If Priya offers, I accept."
    if (clause.verb >= verb::FirstOwn && clause.has(Word::Loses) && clause.has(Word::Me) &&
        clause.objectsWhere(&Mention::isPlayer).isEmpty() && clause.object(Word::Term) == nullptr &&
        clause.verbs.size() == 1 && isPlayerInSentence_)
        clause.objects.emplace_back(player_).link = Word::None;
    // "…and start one with Rook."
    if (clause.verb == verb::Build && clause.isWeak && clause.hint == verb::Peace && clause.things() == 1 &&
        clause.objects.last().isPlayer())
        clause.verb = verb::Peace;
}

void Context::inheritSubjects(Clause& clause, const QString& text) const {
    const bool refersBack = clause.hasAny({Word::It, Word::Them});
    // "I have saved for the Cruiser, and want it placed on H5."
    const bool isPut = (refersBack && clause.verb == verb::Place) ||
                       (clause.isWeak && clause.things() == 1 && clause.object(Word::It) != nullptr &&
                        clause.objects.last().link == Word::At && clause.verb == verb::Attack);
    if (isPut && clause.hasPlace() && type_.end > 0 && type_.own.isEmpty() && !isInSentence_) {
        clause.verb = verb::Place;
        clause.subjects.emplace_back(type_).link = Word::None;
        return;
    }
    // "…it stays on G12" is about what is there.
    const Mention* place = clause.verb == verb::Hold && refersBack ? clause.object(Word::Hex) : nullptr;
    const auto isThere = [&](int it) {
        return place != nullptr && place->named == nullptr && scene_.pieces[it].hex == place->hex;
    };
    if (const auto there = place == nullptr ? own_.end() : std::ranges::find_if(own_, isThere); there != own_.end()) {
        clause.subjects = {mentionOfPiece(*there)};
        return;
    }
    if (clause.has(Word::Them) && clause.has(Word::All) && actors_.size() < 2 && subjects_.size() < 2 &&
        own_.size() == 2) {
        clause.subjects = {mentionOfPiece(own_[0]), mentionOfPiece(own_[1])};
        return;
    }
    // "…and scoots to I9" has a verb that nobody listed, where "…and Bertha to I9" has a name.
    const QStringView unknown = QStringView(text).sliced(clause.unknownStart, clause.unknownEnd - clause.unknownStart);
    const bool isVerb =
        clause.unknownBefore > 0 && (clause.unknownBefore == 1 || isFresh_) &&
        (clause.verb == verb::None || (isFresh_ && clause.isWeak)) && isInSentence_ && unknown.front().isLower() &&
        ((isOneOf(clause.opener, {Word::And, Word::Then}) && (unknown.endsWith('s') || unknown.endsWith(u"ing"))) ||
         isFresh_);
    const bool isAboutPlayer =
        !clause.objects.isEmpty() && clause.objects.first().isPlayer() && clause.objects.first().start == clause.start;
    const bool isWhereabouts = !isInSentence_ && !isBlock_ && clause.verb == verb::None &&
                               clause.objects.value(0).link == Word::At && !refersBack;
    if (subjects_.isEmpty() || isWhereabouts ||
        (needsPronoun_ && !refersBack && !(clause.isWeak && clause.hasPlace() && clause.object(Word::It) != nullptr)) ||
        (clause.unknownBefore > 0 && !refersBack && !isVerb) || isAboutPlayer ||
        (clause.has(Word::Me) && !isInSentence_ && !isBlock_ && !refersBack && clause.verb != verb::Retreat))
        return;
    if (isVerb)
        clause.unknownBetween += std::exchange(clause.unknownBefore, 0);
    clause.subjects = subjects_;
    clause.isInherited = true;
    clause.isDistant = !isInSentence_ && !(isBlock_ && isFresh_);
    clause.isFirstOfBlock = isBlock_ && isFresh_;
    if (clause.has(Word::Them) && subjects_.size() == 1 && actors_.size() > 1 && clause.has(Word::All))
        clause.subjects = {mentionOfPiece(actors_[actors_.size() - 2]), mentionOfPiece(actors_.last())};
}

/// "The other Arquitens", "everyone else".
void Context::narrowSubjects(Clause& clause) const {
    for (Mention& subject : clause.subjects) {
        const bool isRest = subject.word == Word::Everything && subject.value == 1;
        // "Leave the X-Wing at home", where one of two has had an order.
        const auto isOrdered = [&](int index) { return ordered_.contains(index); };
        if ((wasRetracted_ || clause.hasAny({Word::Correct, Word::Instead})) && !subject.isAnother &&
            !subject.isPlural && !subject.isAll && subject.own.size() > 1 && !subject.isIndefinite &&
            std::ranges::count_if(subject.own, isOrdered) == 1)
            subject.own.removeIf(std::not_fn(isOrdered));
        if (clause.has(Word::It) && subject.own.size() > 1 && !subject.isPlural && !actors_.isEmpty() &&
            subject.own.contains(actors_.last()) && !subject.isAnother)
            subject.own = {actors_.last()};
        // One who has written "MC30" does not go on to call it "the frigate", beside an Assault Frigate.
        if (subject.own.size() == 2 && subject.isLoose() && !subject.isPlural && !subject.isAll && !wasRetracted_ &&
            !clause.hasAny({Word::Correct, Word::Instead}) &&
            scene_.pieces[subject.own[0]].type != scene_.pieces[subject.own[1]].type &&
            std::ranges::count_if(subject.own, [&](int it) { return calledOtherwise(it, subject); }) == 1)
            subject.own.removeIf([&](int it) { return calledOtherwise(it, subject); });
        if (!subject.isAnother && !isRest)
            continue;
        const int type = lastOrder_.subjects.value(0).own.isEmpty()
                             ? nobody
                             : scene_.pieces[lastOrder_.subjects.first().own.first()].type;
        for (int index = 0; index < scene_.pieces.size() && subject.word != Word::Name; ++index)
            if (const Scene::Piece& piece = scene_.pieces[index];
                piece.owner == scene_.seat && (isRest || piece.type == type))
                subject.own << index;
        subject.own.removeIf([&](int index) { return ordered_.contains(index); });
        if (isRest && subject.own.isEmpty())
            subject.word = Word::It;
    }
}

bool Context::calledOtherwise(int piece, const Mention& subject) const {
    const auto name = names_.find(piece);
    return name != names_.end() && name->second != subject.named;
}

void Context::resolvePronouns(Clause& clause) const {
    const bool attacks = clause.verb == verb::Attack || clause.verb == verb::Engage ||
                         (clause.verb == verb::Finish && !clause.subjects.value(0).own.isEmpty() && target_.end > 0);
    const bool isDiplomatic = clause.verb == verb::Peace || clause.verb == verb::War ||
                              clause.verb == verb::JointStrike || clause.verb == verb::HoldFire ||
                              clause.verb >= verb::FirstOwn || (attacks && clause.isNegated) ||
                              (clause.verb == verb::None && clause.object(Word::Term) != nullptr);
    const bool hasThings = clause.things() > 0;
    for (Mention& object : clause.objects) {
        const Mention* meant = nullptr;
        if (object.word == Word::There && object.value == 1) {
            if (!clause.hasPlace() && lastMoved_ && !actors_.isEmpty() && !clause.subjects.isEmpty() &&
                clause.verb <= verb::Move)
                object = {{.word = Word::Hex,
                           .start = object.start,
                           .end = object.end,
                           .hex = scene_.pieces[actors_.last()].hex},
                          Word::To};
            continue;
        }
        // NOLINTBEGIN(bugprone-branch-clone): the first case that fits decides, so like ones cannot be joined
        if (object.word == Word::There && !clause.hasPlace() && object.link != Word::From &&
            clause.verb != verb::Hold && !clause.has(Word::Is))
            meant = &place_;
        else if (object.word == Word::Them && isDiplomatic)
            meant = &player_;
        else if (object.word == Word::It && clause.verb == verb::Build && !clause.isWeak && clause.things() == 1 &&
                 clause.hasPlace() && object.link == Word::None)
            meant = &type_;
        else if (hasThings || !isOneOf(object.word, {Word::It, Word::Them}))
            continue;
        else if (attacks && (!clause.isWeak || !clause.subjects.isEmpty() ||
                             (clause.opener == Word::Then && !subjects_.isEmpty())))
            meant = &target_;
        else if (clause.verb == verb::Finish || (clause.verb == verb::Build && object.link != Word::For &&
                                                 (!object.isWeak || clause.verbs.size() == 1)))
            meant = &type_;
        else if (clause.verb == verb::Move && isOneOf(object.link, {Word::At, Word::To}) && place_.named != nullptr &&
                 object.word == Word::It)
            meant = &place_;
        // NOLINTEND(bugprone-branch-clone)
        if (meant == nullptr || meant->end == 0)
            continue;
        const Word link = object.word == Word::There && object.link == Word::None ? Word::At : object.link;
        const auto [start, end] = std::pair{object.start, object.end};
        object = *meant;
        std::tie(object.link, object.start, object.end) = std::tie(link, start, end);
    }
}

void Context::rememberObjects(const Clause& clause) {
    const Mention last = clause.objects.value(clause.objects.size() - 1);
    excepted_ = last.link == Word::Except && last.own.size() == 1 ? last : Mention();
    for (const Mention& it : clause.subjects + clause.objects) {
        if (it.isPlayer() && it.players != QList{scene_.seat})
            std::tie(player_, isPlayerInSentence_) = std::pair{it, true};
        if (it.isPlace())
            place_ = it;
        if (!it.cards.isEmpty() && it.own.isEmpty())
            card_ = it;
        if (!it.types.isEmpty())
            type_ = it;
        if (!it.enemies.isEmpty() && it.own.isEmpty())
            target_ = it;
    }
    const bool attacks = clause.verb == verb::Attack || clause.verb == verb::Engage;
    for (const Mention& it : clause.objects)
        if ((attacks && !it.enemies.isEmpty()) ||
            (it.isPlace() && (attacks || it.named != nullptr || (clause.isRemark && clause.subjects.isEmpty()))))
            target_ = it;
}

void Context::remember(const Clause& clause, const QList<int>& actors, const Drafts& drafts, bool isWholeSentence) {
    const bool gaveOrders = !drafts.isEmpty();
    if (gaveOrders || clause.verb != verb::None)
        awaitsPlace_ = !gaveOrders && !clause.hasPlace() && !clause.isNegated &&
                       (clause.verb == verb::Move || clause.verb == verb::Retreat || clause.verb == verb::Withdraw);
    wasRetracted_ = clause.isBare() && (wasRetracted_ || clause.hasAny({Word::Retract, Word::Correct}));
    for (const Draft& draft : drafts)
        if (draft.hex.isSet() && draft.verb != verb::Build && draft.verb != verb::Listed)
            std::tie(topic_, isTopicNear_) = std::pair{draft.hex, true};
    rememberObjects(clause);
    // "Target: none" heads nothing.
    if (clause.has(Word::Not) && clause.isBare() && isHeadingInSentence_ && isHeadingFresh_)
        heading_ = verb::None;
    // An aside in brackets leaves the subject as it was.
    if (clause.opener == Word::Open && !gaveOrders && isInSentence_)
        return;
    // So does an enemy that is only named: "not the TIEs".
    if (!gaveOrders && clause.verb == verb::None && !clause.has(Word::Is) && !clause.hasPlace() &&
        !clause.has(Word::Colon) &&
        (clause.has(Word::Not) ||
         (!clause.subjects.value(0).enemies.isEmpty() && clause.subjects.first().own.isEmpty())) &&
        clause.subjects.value(0).own.isEmpty())
        return;
    const bool isBareVerb =
        clause.verb != verb::None && (clause.subjects.isEmpty() || clause.isInherited) && clause.objects.isEmpty();
    if (isBareVerb && !gaveOrders && !clause.isNegated && clause.unknownWords() < 2 &&
        (isWholeSentence || clause.endsInColon)) {
        heading_ = clause.verb == verb::Hold && !clause.endsInColon ? verb::None : clause.verb;
        isHeadingFresh_ = isHeadingInSentence_ = true;
        verb_ = verb::None;
        if (!(isBlock_ && isFresh_) && !isInSentence_)
            subjects_.clear();
        return;
    }
    const bool isOwn = !clause.subjects.isEmpty() && !clause.isInherited &&
                       (!clause.subjects.first().own.isEmpty() || clause.subjects.first().word == Word::Everything);
    const bool isListed = clause.verb == verb::Listed;
    Mentions spokenOf = gaveOrders || isOwn ? Mentions() : clause.objects;
    spokenOf.removeIf([](const Mention& it) { return it.own.size() != 1 || !it.enemies.isEmpty() || it.isGuess(); });
    if (spokenOf.size() == 1 && !isInSentence_) {
        // "He has three ships on Nugget, so run him to C9."
        subjects_ = spokenOf;
        needsPronoun_ = true;
        return;
    }
    needsPronoun_ = needsPronoun_ && !isOwn && !gaveOrders;
    if (!actors.isEmpty()) {
        subjects_.clear();
        for (const int actor : actors)
            if (subjects_.isEmpty() || subjects_.last().own.first() != actor)
                subjects_ << mentionOfPiece(actor);
    } else if (isOwn && (!gaveOrders || clause.verb == verb::Peace) && !(clause.isRemark && clause.has(Word::Reason))) {
        subjects_ = clause.subjects;
    } else if (gaveOrders && drafts.first().verb == verb::Build && !clause.isInherited) {
        // What is not finished cannot be "she".
        needsPronoun_ = true;
    } else if ((!clause.subjects.isEmpty() && !clause.isInherited && !clause.has(Word::Reason)) ||
               (gaveOrders && !clause.isInherited) ||
               (clause.unknownBefore > 0 && !clause.isInherited &&
                !(clause.isRemark && clause.opener != Word::None && clause.things() > 0 && !clause.hasPlace()) &&
                (clause.things() > 0 || clause.has(Word::Colon) || isWholeSentence))) {
        subjects_.clear();
    }
    if (isOwn) {
        isBlock_ = isListed || (clause.verb == verb::None && clause.objects.isEmpty() && clause.unknownBetween == 0 &&
                                !clause.isRemark);
        isFresh_ = isBlock_;
    } else if (gaveOrders) {
        isFresh_ = false;
    }
    isInSentence_ = isInSentence_ || isOwn || !actors.isEmpty();
    if (clause.verb != verb::None && !isListed && (gaveOrders || !clause.isWeak || clause.things() > 0) &&
        !clause.has(Word::Reason))
        verb_ = clause.verb;
    if (!gaveOrders || isListed)
        return;
    isHeadingFresh_ = false;
    lastOrder_ = clause;
    if (!clause.isInherited && clause.subjects.size() == 1 && actors.size() == 1 &&
        clause.subjects.first().named != nullptr)
        names_[actors.first()] = clause.subjects.first().named;
    card_ = {};
    lastMoved_ = drafts.last().verb == verb::Move;
    const auto isAttack = [](const Draft& it) { return it.verb == verb::Attack; };
    // A decision about an attack belongs to it.
    lastAttacked_ = std::ranges::any_of(drafts, isAttack) ||
                    (lastAttacked_ && drafts.last().verb >= verb::JointStrike && drafts.last().piece == nobody);
    attacks_ += std::ranges::any_of(drafts, isAttack) ? 1 : 0;
    if (!actors.isEmpty())
        lastOrder_.subjects = subjects_;
    for (const int actor : actors) {
        ordered_.insert(actor);
        if (actors_.isEmpty() || actors_.last() != actor)
            actors_ << actor;
    }
}

} // namespace flagplot::reading
