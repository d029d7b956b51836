#include "model/games/close_quarters/reading/words.h"

#include "model/core/hex.h"
#include "model/core/limits.h"
#include "model/reading/typography.h"

namespace flagplot::cq {
namespace {

struct Keywords {
    Word word;
    const char* forms;
    bool everyday = false;
};

constexpr auto keywords = std::to_array<Keywords>({
    {Word::Jump, "jump,jumps,jumping,jmp"},
    {Word::Jump, "move,moves,moving,go,goes,going,fly,flies,advance,advances", true},
    {Word::Shoot, "shoot,shoots,shooting,attack,attacks,attacking,open fire,opens fire"},
    {Word::Shoot, "fire,fires,firing,target,targets", true},
    {Word::Hold, "hold,holds,holding,hold position,holds position,stay,stays,staying,stay put,stays put,remain,remains",
     true},
    {Word::HoldFire, "hold fire,holds fire,hold its fire,holds its fire"},
    {Word::Retreat, "retreat,retreats,retreating,fall back,falls back"},
    {Word::Build, "build,builds,building,construct,continue building"},
    {Word::Buy, "buy,buys,purchase", true},
    {Word::Equip, "equip,equips,upgrade,install"},
    {Word::Ruthless, "ruthless strategists,ruthless strategist,ruthless,rs"},
    {Word::NoShoot, "no-shoot,noshoot,no shoot"},
    {Word::Hostile, "hostile"},
    {Word::JointStrike, "joint strike,joint-strike,joint attack,strike jointly"},
    {Word::Waive, "waive,waives,waive right of way,waive the right of way"},
    {Word::Deploy, "deploy,deploys,deployment"},
    {Word::Mine, "mine,mines,lay mine,lay a mine,place mine,place a mine,proximity mine,prox mine", true},
    {Word::Shift, "shift,grav shift", true},
    {Word::To, "to,into,onto,towards,toward,->,to hex"},
    {Word::At, "at,on,in,against,vs,@,at hex,on hex,in hex"},
    {Word::From, "from"},
    {Word::With, "with,using"},
    {Word::For, "for"},
    {Word::Via, "via,through"},
    {Word::Named, "named,called"},
    {Word::Friendly, "friendly"},
    {Word::Enemy, "enemy"},
    {Word::And, "and,&,then,after that,afterwards"},
    {Word::Credits, "credits,credit,points,pts"},
    {Word::Negation,
     "no,not,never,don't,dont,doesn't,doesnt,won't,wont,can't,cant,cannot,shouldn't,mustn't,isn't,"
     "didn't,neither,nor,nothing,cancel,scrap,scratch,ignore,disregard,forget,avoid,stop,without,except,"
     "cancelled,canceled,never mind,nevermind,nvm,instead of,rather than"},
    {Word::Condition, "if,only if,but only if,but if,unless,when,whenever,once,otherwise,else,in case,or,either,until,"
                      "provided,providing,assuming,as long as,depending,maybe,perhaps,might,could,would,possibly,"
                      "next turn,last turn,next round,last round,next time,later,after,in the event,should it,"
                      "should the,should they,should my,alternatively,plan b,backup plan,previous turn,"
                      "previous orders,earlier orders,old orders"},
    {Word::Other, "nothing else,everything else,everyone else,anything else,can't wait"},
    {Word::Filler, "please,pls,also,will,should,shall,must,now,actually,instead,first,finally,ok,okay,so,use,uses,i,"
                   "we,i'll,we'll,it,this turn,back,correction,edit,update,ps,p.s.,oops,wait,standing order,"
                   "standing orders,too,as well,mean,meant"},
    {Word::Greeting,
     "hi,hello,hey,dear,greetings,thanks,thank you,thx,cheers,regards,sorry,orders,turn,round,player,gm"},
    {Word::Article, "the,a,an,my,our,his,her,their,hex"},
});

bool isWordCharacter(QChar c) {
    return c.isLetterOrNumber() || c.isMark();
}

Word punctuation(QChar c) {
    switch (c.unicode()) {
    case ',':
    case '|':
    case 0x2022:
        return Word::Comma;
    case ':':
        return Word::Colon;
    case '.':
    case ';':
    case '!':
        return Word::Stop;
    case '?':
        return Word::Question;
    case '/':
        return Word::Slash;
    case '-':
        return Word::Dash;
    case '(':
        return Word::Open;
    case ')':
        return Word::Close;
    default:
        return Word::Other;
    }
}

/// Sets the kind and the end of the token that starts at `token.start`.
void scanToken(QStringView text, Token& token) {
    const auto at = [&](int offset) { return offset < text.size() ? text[offset] : QChar(); };
    int end = token.start + 1;
    if (isWordCharacter(text[token.start])) {
        const auto isContraction = [&] {
            return at(end) == '\'' && at(end + 1).isLetter() && at(end + 1).toLower() != 's';
        };
        while (isWordCharacter(at(end)) || isContraction())
            ++end;
        const QStringView word = text.sliced(token.start, end - token.start);
        token.word = std::ranges::all_of(word, [](QChar c) { return c.isDigit(); }) ? Word::Number : Word::Other;
    } else if (text[token.start] == '\'' && token.start > 0 && !text[token.start - 1].isSpace()) {
        end += at(end).toLower() == 's' && !isWordCharacter(at(end + 1)) ? 1 : 0;
        token.word = Word::Possessive;
    } else if (const QStringView rest = text.sliced(token.start);
               rest.startsWith(u"->") || rest.startsWith(u"=>") || rest.startsWith(u"-->")) {
        end = token.start + static_cast<int>(rest.indexOf('>')) + 1;
        token.word = Word::To;
    } else {
        token.word = punctuation(text[token.start]);
    }
    token.end = end;
}

/// Words, numbers and single marks.
Tokens split(QStringView text, bool skipBullets) {
    Tokens tokens;
    Token next{.line = 1};
    for (int at = 0; at < text.size();) {
        if (skipBullets && (at == 0 || text[at - 1] == '\n')) {
            const QStringView opening = text.sliced(at).left(20);
            const auto bullet = static_cast<int>(bulletLength(opening.left(opening.indexOf('\n'))));
            next.bulleted = bullet > 0;
            at += bullet;
            if (at == text.size())
                break;
        }
        if (text[at].isSpace()) {
            next.breaks += text[at] == '\n' ? 1 : 0;
            next.line += text[at++] == '\n' ? 1 : 0;
            continue;
        }
        next.start = at;
        scanToken(text, next);
        at = next.end;
        tokens.push_back(std::exchange(next, {.line = next.line}));
    }
    return tokens;
}

void extendKey(QString& key, QStringView text, const Token& token) {
    for (const QChar c : text.sliced(token.start, token.end - token.start))
        key += c.toCaseFolded();
    key += ' ';
}

QString keyOf(const QString& phrase) {
    QString key;
    for (const Token& token : split(phrase, false))
        extendKey(key, phrase, token);
    return key;
}

const Lexicon& keywordsOnly() {
    static const Lexicon lexicon;
    return lexicon;
}

/// Whether a name is made only of an order's keywords and hexes.
bool readsAsOrder(const QString& name) {
    const Tokens tokens = keywordsOnly().read(name);
    const auto isOwnWord = [&](const Token& token) {
        return token.word == Word::Other && !parseHex(QStringView(name).sliced(token.start, token.end - token.start));
    };
    return std::ranges::none_of(tokens, isOwnWord) &&
           std::ranges::any_of(tokens, [](const Token& token) { return token.word <= Word::Credits; });
}

} // namespace

/// Joins the pieces of a text into keywords and names, the longest first.
class Lexicon::Reader {
public:
    Reader(const Lexicon& lexicon, const QString& text) : lexicon_(lexicon), text_(text), pieces_(split(text, true)) {}

    Tokens read() {
        while (at_ < pieces_.size()) {
            const bool naming = !tokens_.empty() && tokens_.back().word == Word::Named;
            if (takeQuoted(naming))
                continue;
            const Match match = longestAt(at_);
            if (text_[pieces_[at_].start] == '"' && match.count == 1)
                skipPiece();
            else if (naming && pieces_[at_].word != Word::Colon)
                take(lengthOfNewName(), Word::OtherName);
            else
                take(match.count, match.word).everyday = match.everyday;
        }
        return std::move(tokens_);
    }

private:
    struct Match {
        size_t count = 1;
        Word word = Word::Other;
        bool everyday = false;
    };

    [[nodiscard]] Word pieceAt(size_t index) const { return index < pieces_.size() ? pieces_[index].word : Word::End; }

    Match longestAt(size_t first) {
        Match match{.word = pieces_[first].word};
        key_.resize(0);
        for (size_t last = first; last < pieces_.size() && (last == first || pieces_[last].breaks < 2); ++last) {
            extendKey(key_, text_, pieces_[last]);
            const auto entry = lexicon_.entries_.constFind(key_);
            if (entry == lexicon_.entries_.cend())
                break;
            const bool heads = entry->name == Word::UnitName && pieceAt(last + 1) == Word::Colon;
            const bool bareNumber = last == first && pieces_[first].word != Word::Other;
            if (entry->keyword != Word::End && !heads)
                match = {last - first + 1, entry->keyword, entry->everyday};
            else if (entry->name != Word::End && (heads || (!bareNumber && !entry->readsAsOrder)))
                match = {last - first + 1, entry->name};
        }
        // The "I" of "Gladiator I" is no pronoun.
        const bool numeral = match.count == 1 && text_[pieces_[first].start].toLower() == 'i' &&
                             pieces_[first].end == pieces_[first].start + 1;
        if (numeral && match.word == Word::Filler)
            match.word = Word::Article;
        return match;
    }

    Token& take(size_t count, Word word) {
        Token token = pieces_[at_];
        at_ += count;
        token.end = pieces_[at_ - 1].end;
        token.word = word;
        return tokens_.emplace_back(token);
    }

    void skipPiece() {
        if (++at_ < pieces_.size()) {
            pieces_[at_].breaks += pieces_[at_ - 1].breaks;
            pieces_[at_].bulleted = pieces_[at_].bulleted || pieces_[at_ - 1].bulleted;
        }
    }

    /// Quotes make a name only of a known name or a new one; a spreadsheet puts them round whole orders too.
    bool takeQuoted(bool naming) {
        const int open = pieces_[at_].start;
        if (text_[open] != '"')
            return false;
        QString name;
        for (int at = open + 1; at < text_.size() && name.size() <= limits::nameLength; ++at) {
            const bool doubled = text_[at] == '"' && at + 1 < text_.size() && text_[at + 1] == '"';
            if (text_[at] != '"' || doubled) {
                name += text_[at];
                at += doubled ? 1 : 0;
                continue;
            }
            const Word kind = naming ? Word::OtherName : lexicon_.entries_.value(keyOf(name)).name;
            if (kind == Word::End)
                return false;
            size_t count = 1;
            while (pieces_[at_ + count - 1].end <= at)
                ++count;
            take(count, kind).quoted = true;
            return true;
        }
        return false;
    }

    /// A new name runs to the end of its clause, whatever words it holds.
    size_t lengthOfNewName() {
        size_t end = at_ + 1;
        for (; end < pieces_.size() && isPartOfName(pieces_[end].word); ++end) {
            const Word word = longestAt(end).word;
            const auto hexFollows = [&] {
                const Token& next = pieces_[end + 1];
                return parseHex(QStringView(text_).sliced(next.start, next.end - next.start)).has_value();
            };
            const bool more = end + 1 < pieces_.size();
            const bool wrapsOneWord = pieces_[end].breaks == 1 && word == Word::Other && pieceAt(end + 1) == Word::Stop;
            if ((pieces_[end].breaks > 0 && !wrapsOneWord) || text_[pieces_[end].start] == '"' ||
                word == Word::Condition || (word == Word::At && more && hexFollows()) ||
                (word == Word::And && more && isVerb(longestAt(end + 1).word)))
                break;
        }
        return end - at_;
    }

    const Lexicon& lexicon_;
    const QString& text_;
    Tokens pieces_;
    Tokens tokens_;
    size_t at_ = 0;
    QString key_;
};

Lexicon::Lexicon() {
    for (const Keywords& group : keywords)
        for (const QString& form : QString(group.forms).split(','))
            entryFor(form) = {.keyword = group.word, .everyday = group.everyday};
}

Lexicon::Meaning& Lexicon::entryFor(const QString& phrase) {
    QString key;
    for (const Token& token : split(phrase, false)) {
        extendKey(key, phrase, token);
        entries_[key];
    }
    return entries_[key];
}

void Lexicon::addName(const QString& name, Word kind) {
    Meaning& meaning = entryFor(plainTypography(name));
    meaning.name = std::min(meaning.name, kind);
    meaning.readsAsOrder = readsAsOrder(name);
}

bool Lexicon::isName(const QString& text) const {
    return entries_.value(keyOf(text)).name != Word::End;
}

Tokens Lexicon::read(const QString& text) const {
    return Reader(*this, text).read();
}

bool holdsKeyword(const QString& name) {
    const Tokens tokens = keywordsOnly().read(name);
    return tokens.empty() || tokens.front().word == Word::Article || tokens.front().word == Word::Number ||
           parseHex(name).value_or(Hex{.row = 26}).row < 26 ||
           std::ranges::any_of(tokens, [](const Token& token) { return !isPartOfName(token.word); });
}

Keynotes keynotesOf(const QString& text) {
    const Tokens tokens = keywordsOnly().read(text);
    Keynotes notes;
    for (const Token& token : tokens) {
        notes.verb = notes.verb || isVerb(token.word);
        notes.jump = notes.jump || token.word == Word::Jump;
        notes.negation = notes.negation || token.word == Word::Negation;
        notes.condition = notes.condition || token.word == Word::Condition;
    }
    const Word only = tokens.size() == 1 ? tokens.front().word : Word::End;
    notes.awaitsHex = only == Word::Jump || only == Word::Shoot || only == Word::Retreat;
    return notes;
}

} // namespace flagplot::cq
