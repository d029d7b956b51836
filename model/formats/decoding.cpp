#include "model/formats/decoding.h"

#include "model/core/text.h"

#include <QStringDecoder>

namespace flagplot {
namespace {

using Encoding = QStringConverter::Encoding;

/// By its byte-order mark, or else by the zero bytes that Latin letters leave in UTF-16.
std::optional<Encoding> wideEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked == Encoding::Utf8 ? std::nullopt : marked;
    std::array<qsizetype, 2> zeros{};
    for (qsizetype at = 0; at < bytes.size(); ++at)
        zeros.at(at % 2) += bytes[at] == 0 ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 4 <= bytes.size())
        return {};
    return zeros[1] > zeros[0] ? Encoding::Utf16LE : Encoding::Utf16BE;
}

QChar fromWindows1252(char byte) {
    static const QString high = "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    const auto code = static_cast<unsigned char>(byte);
    return code >= 0x80 && code < 0xa0 ? high[code - 0x80] : QChar(code);
}

/// Line by line, since a file pieced together from several can mix the two.
QString fromUtf8OrWindows1252(QByteArray bytes) {
    QString text;
    QStringDecoder decoder(Encoding::Utf8, QStringConverter::Flag::Stateless);
    bytes.replace("\xef\xbb\xbf", "");
    for (qsizetype start = 0; start < bytes.size();) {
        const qsizetype lineEnd = bytes.indexOf('\n', start);
        const qsizetype end = lineEnd < 0 ? bytes.size() : lineEnd + 1;
        const QByteArrayView line = QByteArrayView(bytes).sliced(start, end - start);
        decoder.resetState();
        const QString decoded = decoder(line);
        if (decoder.hasError())
            std::ranges::transform(line, std::back_inserter(text), fromWindows1252);
        else
            text += decoded;
        start = end;
    }
    return text;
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
    QString text;
    if (const auto wide = wideEncoding(bytes)) {
        QStringDecoder decoder(*wide, QStringConverter::Flag::Stateless);
        text = decoder(bytes);
        if (decoder.hasError() || bytes.size() % 2 != 0 || !text.isValidUtf16())
            return error(Text::tr("This looks like UTF-16 text, but is damaged. Save it again as UTF-8."));
    } else {
        text = fromUtf8OrWindows1252(bytes);
    }
    text = withPlainLineEnds(text);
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
