#pragma once

#include "model/reading/sheets/interpreter.h"
#include "model/reading/words/sentences.h"

#include <set>

namespace flagplot::reading {

/// What a clause may leave unsaid, because those before it have said it: its subject, its verb, and what "it" is.
class Context {
public:
    explicit Context(const Scene& scene);

    void beginSentence(const Sentence& sentence);
    void complete(Clause& clause, const QString& text) const;
    /// `actors` are the pieces that it gave orders to, or brought into play.
    void remember(const Clause& clause, const QList<int>& actors, const Drafts& drafts, bool isWholeSentence);

private:
    void repeatLastOrder(Clause& clause) const;
    void supplyObjects(Clause& clause) const;
    void inheritSubjects(Clause& clause, const QString& text) const;
    void narrowSubjects(Clause& clause) const;
    [[nodiscard]] bool calledOtherwise(int piece, const Mention& subject) const;
    void resolvePronouns(Clause& clause) const;
    void rememberObjects(const Clause& clause);

    const Scene& scene_;
    /// The sender's pieces.
    QList<int> own_;
    Mentions subjects_;
    /// The subjects stood alone, as a heading; and nothing has been said of them since.
    bool isBlock_ = false;
    bool isFresh_ = false;
    bool isInSentence_ = false;
    /// In this paragraph, the latest last.
    QList<int> actors_;
    std::set<int> ordered_;
    /// What each piece was called when it got an order.
    std::map<int, const Named*> names_;
    int verb_ = verb::None;
    int heading_ = verb::None;
    bool isHeadingFresh_ = false;
    bool isHeadingInSentence_ = false;
    bool wasRetracted_ = false;
    /// The subjects were only spoken of.
    bool needsPronoun_ = false;
    /// A move was ordered, but not where to.
    bool awaitsPlace_ = false;
    bool lastMoved_ = false;
    bool lastAttacked_ = false;
    int attacks_ = 0;
    Clause lastOrder_;
    Hex topic_;
    bool isTopicNear_ = false;
    bool isPlayerInSentence_ = false;
    Mention player_;
    Mention target_;
    Mention place_;
    Mention type_;
    Mention card_;
    Mention excepted_;
};

} // namespace flagplot::reading
