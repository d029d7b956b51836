#include "model/reading/messages/conversation.h"
#include "model/reading/messages/message_time.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace flagplot;
using namespace flagplot::test;

namespace {

/// A Tuesday night, an hour east of Greenwich.
QDateTime tuesdayNight() {
    return QDateTime::fromString("2026-12-29T23:00+01:00", Qt::ISODate);
}

QString localText(const QDateTime& time) {
    return time.toOffsetFromUtc(3600).toString("MM-dd HH:mm");
}

class ConversationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTimes_data() {
        QTest::addColumn<QString>("time");
        for (const char* text :
             {"Yesterday at 9:15 PM", "gestern um 21:15 Uhr", "hier à 21h15", "Monday at 9:15\u202fPM",
              "12/28/26, 9:15 p.m.", "28/12/2026 21:15:03", "21:15, 28.12.26", "12/28, 9:15 PM", "28-Dec-26 09:15 PM",
              "2026-12-28T20:15:00.000Z", "Mon, 28 Dec 2026 15:15:00 -0500", "Mon, Dec 28, 2026 at 9:15 PM",
              "Montag, 28. Dezember 2026 21:15", "lun. 28 déc. 2026 à 21:15", "December 28th, 2026 at 3:15 PM EST",
              "Mon, Dec 28, 9:15 PM (1 day ago)"})
            QTest::newRow(text) << "12-28 21:15";
        QTest::newRow("9:04 PM") << "12-29 21:04";
        QTest::newRow("12:04 AM") << "12-29 00:04";
        QTest::newRow("3 hours ago") << "12-29 20:00";
        QTest::newRow("11/12/2026 10:00") << "12-11 10:00";
        QTest::newRow("Today at 23:30") << "";
        for (const char* text : {"10/54", "Monday", "G8", "2 TIEs at 21:00", "3 days", "12"})
            QTest::newRow(text) << "none";
    }

    void readsTimes() {
        QFETCH(QString, time);
        const std::optional<MessageTime> read = readMessageTime(QTest::currentDataTag(), tuesdayNight());
        QCOMPARE(read ? localText(read->at) : "none", time);
    }

    void cutsBySpeaker_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("parts");
        const auto two = [](const char* name, const char* text) {
            QTest::newRow(name) << text << "Red 12-28 21:15: A to B1|stranger 12-29 08:00: C: to D2";
        };
        two("Discord", "Red — Yesterday at 21:15\nA to B1\nstranger — 8:00 AM\nC: to D2\n");
        two("Discord, with roles",
            "Red\nRole icon, Admirals — 28/12/2026 21:15\nA to B1\nstranger\nOP\n — \nToday at 08:00\nC: to D2");
        two("Discord, a reply",
            "Red\n — Yesterday at 21:15\nA to B1\n@Red A to B1\nstranger — Today at 08:00\nC: to D2");
        two("Discord, exported", "[12/28/2026 9:15 PM] Red\nA to B1\n\n[12/29/2026 8:00 AM] stranger\nC: to D2");
        two("WhatsApp, iPhone", "\u200e[28/12/2026, 21:15:03] Red: A to B1\n[29/12/2026, 08:00:00] stranger: C: to D2");
        two("WhatsApp, Android", "12/28/26, 9:00\u202fPM - You created this group\n12/28/26, 9:15\u202fPM - Red: A\nto "
                                 "B1\n12/29/26, 8:00\u202fAM - stranger: C: to D2");
        two("WhatsApp, web", "[21:15, 28/12/2026] Red: A to B1\n[08:00, 29/12/2026] stranger: C: to D2");
        two("Telegram", "Red, [28.12.2026 21:15]\nA to B1\n\nstranger, [29.12.2026 08:00]\nC: to D2");
        two("Slack", "Red\n  Yesterday at 9:15 PM\nA to B1\n\nstranger  8:00 AM\nC: to D2");
        two("XenForo", "Red\nGrand Admiral\nYesterday at 9:15 PM\nAdd bookmark\n#12\nA to B1\nLike "
                       "Reply\nReport\n\nstranger\nWell-known member\nJoined\nJan 3, 2020\nMessages\n1,204\nToday at "
                       "8:00 AM\n#13\nC: to D2\nLike Reply");
        two("phpBB",
            "Re: Turn 4\nPost by Red » Mon Dec 28, 2026 9:15 pm\n\nA to B1\nTop\nstranger\nCadet\nPosts: 12\nJoined: "
            "Fri Jan 03, 2020 1:00 pm\nRe: Turn 4\nPost by stranger » Tue Dec 29, 2026 8:00 am\nC: to D2\nTop");
        two("SMF", "Red\nHero Member\nPosts: 900\nRe: Turn 4\n« Reply #3 on: December 28, 2026, 09:15:00 PM »\nA to "
                   "B1\nLogged\nstranger\nNewbie\n« Reply #4 on: Today at 08:00:00 AM »\nC: to D2");
        two("two mails", "From: Red\nDate: Mon, 28 Dec 2026 21:15\n\nA to B1\n\nFrom: stranger\nSent: Tuesday, "
                         "December 29, 2026 8:00 AM\n\nC: to D2");
        QTest::newRow("typed") << "Red: A to B1\nC: to D2\nGM: ok" << "Red : A to B1 C: to D2|GM : ok";
        QTest::newRow("one label") << "Red: A to B1\nC: to D2" << " : Red: A to B1 C: to D2";
        QTest::newRow("a further line") << "Red — 21:15\nA to B1\n[21:16] C: to D2"
                                        << "Red 12-29 21:15: A to B1 [21:16] C: to D2";
        QTest::newRow("dated sheet") << "TURN 3\nRed\n28/12/2026\nA to B1\nDue - 30/12/2026 21:00"
                                     << " : TURN 3 Red 28/12/2026 A to B1 Due - 30/12/2026 21:00";
        QTest::newRow("Outlook's forward")
            << "From: GM\nSubject: FW: orders\n\nFYI\n\nFrom: Red\nSent: 28 December 2026 21:15\n\nA to B1"
            << "GM : FYI|Red 12-28 21:15: A to B1";
        QTest::newRow("forward in a reply")
            << "A to B1\nOn Monday, GM wrote:\n--- Forwarded message ---\nFrom: Red\nSubject: x\nC"
            << " : A to B1 On Monday, GM wrote: --- Forwarded message --- From: Red Subject: x C";
    }

    void cutsBySpeaker() {
        QFETCH(QString, text);
        QFETCH(QString, parts);
        const Listener listener{[](const QString& name) { return name == "Red" || name == "GM"; }, tuesdayNight()};
        QStringList found;
        for (const ConversationPart& part : cutConversation(text, listener))
            found << part.author + ' ' + localText(part.sentAt) + ": " +
                         text.mid(part.bodyStart, part.end - part.bodyStart).simplified();
        QCOMPARE(found.join('|'), parts);
    }
};

const Suite<ConversationTest> conversationSuite(__FILE__);

} // namespace

#include "conversation_test.moc"
