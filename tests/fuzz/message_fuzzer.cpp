#include "model/formats/zip.h"
#include "model/reading/messages/conversation.h"
#include "model/reading/messages/own_words.h"
#include "model/reading/messages/received.h"
#include "tests/fuzz/input.h"

using namespace flagplot;

namespace {

/// A zip's checksums stop nearly every change, so the XML of a workbook's parts is also taken bare.
QByteArray packed(const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\f');
    if (bytes.startsWith("<office"))
        return *zipped({{"content.xml", bytes}});
    if (!bytes.startsWith("<worksheet"))
        return bytes;
    return *zipped({{"xl/workbook.xml", "<w><sheet id='1'/></w>"},
                    {"xl/_rels/workbook.xml.rels", "<r><r Id='1' Target='s.xml'/></r>"},
                    {"xl/_rels/s.xml.rels", "<r><r Id='rId1' Target='d.xml'/></r>"},
                    {"xl/s.xml", parts.first()},
                    {"xl/styles.xml", parts.value(1, "<s/>")},
                    {"xl/sharedStrings.xml", parts.value(2, "<s/>")},
                    {"xl/d.xml", parts.value(3, "<s/>")}});
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Result<Message> message = readMessage(packed(fuzz::input(data, size)), "fuzz", 4);
    fuzz::require(message || hasErrors(message.problems()), "a refusal has its cause");
    if (!message)
        return 0;
    const QString& text = message->text;
    qsizetype end = 0;
    for (const ConversationPart& part : cutConversation(text, {[](const QString& name) { return name.size() <= 4; }})) {
        fuzz::require(end <= part.start && part.start <= part.bodyStart && part.bodyStart <= part.end &&
                          part.end <= text.size(),
                      "parts are in order");
        end = part.end;
    }
    const OwnWords own = ownWords(text, {"<b>R&D</b>", "[url]"});
    fuzz::require(own.text.size() == text.size(), "own words keep their offsets");
    end = 0;
    for (const Excluded& span : own.excluded) {
        fuzz::require(end <= span.offset && span.offset + span.length <= text.size(), "excluded spans are in order");
        end = span.offset + span.length;
        fuzz::require(std::ranges::none_of(own.text.sliced(span.offset, span.length),
                                           [](QChar c) { return c.isLetterOrNumber(); }),
                      "what is excluded is blank");
    }
    return 0;
}
