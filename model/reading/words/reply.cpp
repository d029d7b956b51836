#include "model/reading/words/reply.h"

#include "model/reading/typography.h"

#include <QRegularExpression>

namespace flagplot::reading {

std::optional<bool> yesOrNo(const QString& text) {
    using Pattern = QRegularExpression;
    constexpr qsizetype longestReply = 300;
    static const Pattern courtesy(
        R"(\b(?:hi|hello|hey|dear|gm|thanks|thank you|thx|ty|cheers|please|pls|sorry|lol|oh|well|hmm|then|)"
        R"(regards|best|mate|i|we|do|will|it's|that's|that is|it is|the answer is|for me|by me|with me)\b)");
    static const Pattern yes(
        R"(\b(?:yes|y|yeah|yep|yup|aye|sure|ok|okay|of course|absolutely|definitely|certainly|fine|agreed|agree|)"
        R"(go ahead|go for it|why not|no problem|no objection|gladly|sounds good|affirmative|accepted|ja)\b|👍|✅)");
    static const Pattern no(
        R"(\b(?:(?:absolutely|definitely|certainly|of course|rather) not|no way|no chance|no(?! problem| objection)|n|nope|nah|)"
        R"(never|negative|declined?|refused|nein)\b|👎|❌)");
    static const Pattern word(R"([\p{L}\p{N}?])");
    if (text.trimmed().size() > longestReply)
        return {};
    QString rest = plainTypography(text).toLower();
    const bool saysNo = rest.contains(no);
    const bool saysYes = rest.remove(no).contains(yes);
    if (saysYes == saysNo || rest.remove(yes).remove(courtesy).contains(word))
        return {};
    return saysYes;
}

} // namespace flagplot::reading
