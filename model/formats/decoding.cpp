#include "model/formats/decoding.h"

#include "model/core/text.h"

#include <QStringDecoder>

#include <unicode/ucsdet.h>

namespace flagplot {
namespace {

/// ICU is asked only which Unicode this is, if any: in a few words it takes one old code page for another.
const char* encodingOf(const QByteArray& bytes) {
    constexpr int moreThanPossible = 25;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.constData(), static_cast<int>(bytes.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (int at = 0; at < count && ucsdet_getConfidence(matches[at], &status) >= moreThanPossible; ++at)
        if (const QByteArrayView name = ucsdet_getName(matches[at], &status);
            name == "UTF-8" || name.startsWith("UTF-16"))
            return name.data();
    return "windows-1252";
}

} // namespace

QString withPlainLineEnds(QString text) {
    text.remove(QChar::ByteOrderMark).replace("\r\r\n", "\n").replace("\r\n", "\n");
    for (QChar& c : text)
        if ((c < ' ' || c.unicode() > 127) && QStringView(u"\r\v\f\u0085\u2028\u2029").contains(c))
            c = '\n';
    return text;
}

Result<QString> decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(encodingOf(bytes), QStringConverter::Flag::Stateless);
    QString text = withPlainLineEnds(decoder(bytes));
    if (decoder.hasError() || !text.isValidUtf16() ||
        (bytes.size() % 2 != 0 && QByteArrayView(decoder.name()).startsWith("UTF-16")))
        return error(Text::tr("This text is damaged, or mixes two encodings. Save it again as UTF-8."));
    // Old editors end a file with Ctrl-Z, and some pad it with zeros.
    while (text.endsWith(QChar(0x1a)) || text.endsWith(QChar(0)))
        text.chop(1);
    const auto binary = std::ranges::find_if(std::as_const(text), [](QChar c) { return c < ' ' && !c.isSpace(); });
    if (binary != text.cend())
        return error(Text::tr("This is not text: it holds control characters. Send plain text, CSV, xlsx or ods."),
                     1 + static_cast<int>(std::count(text.cbegin(), binary, '\n')));
    if (text.startsWith("{\\rtf") || text.startsWith("%PDF-"))
        return error(Text::tr("This is an RTF or PDF document. Copy its text, or save it as plain text."));
    return text;
}

} // namespace flagplot
