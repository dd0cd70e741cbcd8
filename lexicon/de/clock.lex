# Times of day, parts of the day, and time zones.

@group clock
# Written German uses the 24-hour clock. Only a whole hour or a spoken form may also be the later half of the day.
<h:mm> :: DIAL :: \h. \m. dial(h, m)   # 4:30 Uhr => 2024-03-13T04:30
<h:mm> :: CLOCK :: \h. \m. clock(dial(h, m))   # 4:30 => 2024-03-13T04:30
<hh:mm> :: DIAL :: \h. \m. dial(h, m)   # 16:30 Uhr => 2024-03-13T16:30
<hh:mm> :: CLOCK :: \h. \m. clock(dial(h, m))   # 16:30 => 2024-03-13T16:30
<h:mm:ss> :: DIAL :: \h. \m. \s. dial(h, m, s)   # 16:30:05 Uhr => 2024-03-13T16:30:05
<h:mm:ss> :: CLOCK :: \h. \m. \s. clock(dial(h, m, s))   # 16:30:05 => 2024-03-13T16:30:05
stunden | std [.] :: LENGTH\DIAL :: \d. elapsed(of_unit(second, d))   # 2:03:59 Stunden => PT2H3M59S
<h:mm> :: LENGTH/UNITS :: \h. \m. \u. plus(times(h, of_unit(hour, u)), times(m, minute))   # 2:15 Stunden => PT2H15M
<h:mm> :: LENGTH/UNITS :: \m. \s. \u. plus(times(m, of_unit(minute, u)), times(s, second))   # 3:43 Minuten => PT3M43S

@group dial
<h.mm> :: DOTTED_DIAL :: \h. \m. dial(h, m)   # 20.15 Uhr => 2024-03-13T20:15
<hhmm> :: RUN_DIAL :: \h. \m. dial(h, m)   # 10:00:00 +0100 => 2024-03-13T10:00:00+01:00
@shift SMALL :: LOOSE_DIAL :: \h. dial(h, 0)   # 18 Uhr => 2024-03-13T18:00
@shift LOOSE_DIAL :: HOUR :: \d. clock(d)   # um [12.15] => 2024-03-13T12:15
@shift SPELT :: HOUR :: \h. later_clock(dial(between(h, 1, 11), 0))   # um [drei] => 2024-03-13T15:00
@shift DIGITS :: HOUR :: \h. later_clock(dial(between(h, 1, 8), 0))   # um [3] => 2024-03-13T15:00

@group meridiem
uhr :: FULL_DIAL\DIAL :: \d. d   # 9 Uhr => 2024-03-13T09:00
uhr :: (FULL_DIAL\SMALL)/{TWO_DIGITS|PAIR} :: \m. \h. dial(h, m)   # acht Uhr dreißig => 2024-03-13T08:30
uhr :: CLOCK_WORD :: 0   # ein Uhr nachts => 2024-03-14T01:00
ein :: FULL_DIAL/CLOCK_WORD :: \x. dial(1, 0)   # ein Uhr => 2024-03-13T01:00
ein :: CLOCK/CLOCK_WORD :: \x. later_clock(dial(1, 0))   # ein Uhr => 2024-03-13T13:00
@shift FULL_DIAL :: CLOCK :: \d. clock(d)   # 20 Uhr => 2024-03-13T20:00
uhr :: CLOCK\SMALL :: \h. later_clock(dial(between(h, 1, 11), 0))   # drei Uhr => 2024-03-13T15:00
~h :: (CLOCK\DIGITS)/TWO_DIGITS :: \m. \h. clock(dial(h, m))   # 14h30 => 2024-03-13T14:30
h :: H_CLOCK\DIGITS :: \h. clock(dial(h, 0))   # ab [9h] => 2024-03-13T09:00
h :: CLOCK\DOTTED_DIAL :: \d. clock(d)   # 19.30 h => 2024-03-13T19:30
h | c . t . | s . t . :: CLOCK\CLOCK :: \c. c   # 19:30 h => 2024-03-13T19:30
mitternacht :: CLOCK :: later_clock(dial(12, 0))   # heute Mitternacht => 2024-03-14T00:00
mitternacht :: CLOCK :: clock(dial(0, 0))   # heute Mitternacht => 2024-03-13T00:00
früh | morgens | in der früh[e] | vormittags | am {morgen|vormittag} :: CLOCK\{FULL_DIAL|DIAL} :: \d. am(d)   # 6 Uhr früh => 2024-03-13T06:00
abends | nachmittags | mittags | am {abend|nachmittag} :: CLOCK\{FULL_DIAL|DIAL} :: \d. pm(d)   # 8.30 Uhr abends => 2024-03-13T20:30
nachts | in der nacht :: CLOCK\ANY_CLOCK :: \c. within(c, night)   # elf in der Nacht => 2024-03-13T23:00
{morgens|früh|vormittags} {um|gegen} :: CLOCK/{FULL_DIAL|DIAL} :: \d. am(d)   # früh um sieben => 2024-03-13T07:00
nachts {um|gegen} :: CLOCK/ANY_CLOCK :: \c. within(c, night)   # nachts um drei => 2024-03-14T03:00
{abends|nachmittags|mittags} {um|gegen} :: CLOCK/{FULL_DIAL|DIAL} :: \d. pm(d)   # abends um 8.30 => 2024-03-13T20:30

@group spoken-clock
# "halb drei" is half an hour before three. "viertel drei" and "dreiviertel drei" are southern and eastern.
halb :: SPOKEN_DIAL/SMALL :: \h. dial(plus(between(h, 2, 12), -1), 30)   # halb drei => 2024-03-13T14:30
halb :: SPOKEN_DIAL/SMALL :: \h. dial(plus(between(h, 1, 1), 11), 30)   # halb 1 => 2024-03-13T12:30
viertel :: SPOKEN_DIAL/SMALL :: \h. dial(plus(between(h, 2, 12), -1), 15)   # viertel drei => 2024-03-13T14:15
drei viertel :: SPOKEN_DIAL/SMALL :: \h. dial(plus(between(h, 2, 12), -1), 45)   # dreiviertel drei => 2024-03-13T14:45
@shift SPOKEN_DIAL :: CLOCK :: \d. clock(d)   # halb neun => 2024-03-13T08:30
@shift SPOKEN_DIAL :: CLOCK :: \d. later_clock(d)   # halb neun => 2024-03-13T20:30
viertel {nach|über|ab} :: CLOCK/ANY_CLOCK :: \c. moved(c, times(15, minute))   # Viertel nach acht => 2024-03-13T20:15
viertel vor :: CLOCK/ANY_CLOCK :: \c. moved(c, times(-15, minute))   # Viertel vor acht => 2024-03-13T07:45
[minuten] nach :: (CLOCK\SMALL)/ANY_CLOCK :: \c. \n. moved(c, times(between(n, 1, 29), minute))   # zehn nach neun => 2024-03-13T09:10
[minuten] vor :: (CLOCK\SMALL)/ANY_CLOCK :: \c. \n. moved(c, times(times(-1, between(n, 1, 29)), minute))   # fünf vor halb drei => 2024-03-13T14:25
punkt | schlag :: CLOCK/CLOCK :: \c. c   # Punkt 12 Uhr => 2024-03-13T12:00
kurz {vor|nach} :: CLOCK/HOUR :: \c. about(c)   # kurz nach acht => 2024-03-13T08:00

@group part-of-day
morgen :: PART :: morning   # heute Morgen => 2024-03-13TMO
vormittag | morgenstunden | vormittagsstunden :: PART :: morning   # Montagvormittag => 2024-03-11TMO
mittag | mittagszeit | mittagsstunden :: PART :: midday   # morgen Mittag => 2024-03-14TMI
nachmittag | nachmittagsstunden :: PART :: afternoon   # Nachmittag => 2024-03-13TAF
abend | abendstunden :: PART :: evening   # gestern Abend => 2024-03-12TEV
nacht | nachtstunden :: PART :: night   # Samstagnacht => 2024-03-16TNI
früh | in der früh[e] :: NP\{RELATIVE|WEEKDAY|DATE} :: \d. within(morning, d)   # morgen früh => 2024-03-14TMO
der {früh|frühe} | morgengrauen | tagesanbruch | sonnenaufgang | morgendämmerung :: NP :: morning   # Morgengrauen => 2024-03-13TMO
sonnenuntergang | abenddämmerung | einbruch der dunkelheit :: NP :: evening   # Sonnenuntergang => 2024-03-13TEV
tagsüber | untertags :: PART_ADVERB :: daytime   # tagsüber => 2024-03-13TDT
morgens | vormittags | frühmorgens :: PART_ADVERB :: morning   # morgens => 2024-03-13TMO
mittags :: PART_ADVERB :: midday   # mittags => 2024-03-13TMI
nachmittags :: PART_ADVERB :: afternoon   # nachmittags => 2024-03-13TAF
abends | spätabends :: PART_ADVERB :: evening   # abends => 2024-03-13TEV
nachts :: PART_ADVERB :: night   # nachts => 2024-03-13TNI
des abends :: NP :: evening   # des Abends => 2024-03-13TEV
# The night "auf Sonntag" starts on Saturday.
nacht {auf|zum|zu|auf den} :: NAMED/NP :: \d. moved(within(night, of_unit(day, d)), times(-1, day))   # Nacht zum Sonntag => 2024-03-09TNI
nacht {von|vom} :: (NAMED/NEXT_DAY)/NP :: \d. \e. within(night, of_unit(day, d))   # Nacht von Freitag auf Samstag => 2024-03-08TNI
nacht vom :: (NAMED/NEXT_DAY)/ORD :: \n. \e. moved(within(night, e), times(-1, day))   # Nacht vom 9. auf den 10. November 1938 => 1938-11-09TNI
auf [den] | zum | zu :: NEXT_DAY/NP :: \d. of_unit(day, d)   # Nacht vom Montag zum Dienstag => 2024-03-11TNI
silvesternacht | neujahrsnacht :: NAMED :: within(night, date(12, 31))   # Neujahrsnacht => 2023-12-31TNI
neujahrsmorgen :: NAMED :: within(morning, date(1, 1))   # Neujahrsmorgen => 2024-01-01TMO

@group meal
frühstück :: MEAL :: morning   # beim [Frühstück] => 2024-03-13TMO
mittagessen :: MEAL :: midday   # zum [Mittagessen] => 2024-03-13TMI
abendessen | abendbrot | nachtessen :: MEAL :: evening   # zum [Abendessen] => 2024-03-13TEV

@group connective
# As in KRAUTS, "morgen um 9 Uhr" is two mentions, and the second takes the day of the first. Timestamps need one.
[,] um :: (NP\FULL_DATE)/CLOCK :: \c. \d. within(c, d)   # 5.2.2024 um 10:02 => 2024-02-05T10:02
{um|,} {24|24:00|24.00} uhr :: NP\NP :: \d. within(clock(dial(24, 0)), d)   # 31. März um 24 Uhr => 2024-04-01T00:00
, | t | - | _ :: (NP\NP)/CLOCK :: \c. \d. within(c, d)   # 2023-08-17T06:42:19Z => 2023-08-17T06:42:19Z
am :: (NP\{RELATIVE|WEEKDAY|DATE})/PART :: \p. \d. within(p, d)   # gestern am Abend => 2024-03-12TEV
@shift SHORT_WEEKDAY :: NP/CLOCK :: \d. \c. within(c, d)   # Fr 14 Uhr => 2024-03-15T14:00

@group modifier
früh{e|en|er} :: PART/PART :: \p. early(p)   # gestern am frühen Abend => 2024-03-12TEV
spät{e|en|er} :: PART/PART :: \p. late(p)   # gestern am späten Abend => 2024-03-12TEV

@group zone
@shift CLOCK :: CLOCK/ZONE :: \c. \z. zoned(z, c)   # 9 Uhr MEZ => 2024-03-13T09:00
+ | {utc|gmt} + :: ZONE/{DIAL|RUN_DIAL} :: \d. utc_offset(1, d)   # 10:00 +02:00 => 2024-03-13T10:00+02:00
{utc|gmt} - :: ZONE/{DIAL|RUN_DIAL} :: \d. utc_offset(-1, d)   # 10:00 UTC-5 => 2024-03-13T10:00-05:00
~z :: ZONE :: "Z"   # 10:00Z => 2024-03-13T10:00Z
( :: (ZONE/CLOSE)/ZONE :: \z. \c. z   # 15 Uhr (MESZ) => 2024-03-13T15:00
utc | gmt | weltzeit :: ZONE :: "UTC"   # 10:00 UTC => 2024-03-13T10:00
mez | cet :: ZONE :: "UTC+01:00"   # 10:00 MEZ => 2024-03-13T10:00
mesz | cest | oez :: ZONE :: "UTC+02:00"   # 10:00 MESZ => 2024-03-13T10:00
{deutscher|mitteleuropäischer|schweizer|österreichischer|berliner|wiener} zeit :: ZONE :: "Europe/Berlin"   # 10 Uhr deutscher Zeit => 2024-03-13T10:00
{londoner|britischer} zeit :: ZONE :: "Europe/London"   # 10 Uhr Londoner Zeit => 2024-03-13T10:00
moskauer zeit :: ZONE :: "Europe/Moscow"   # 10 Uhr Moskauer Zeit => 2024-03-13T10:00
new yorker zeit | [us -] ostküstenzeit :: ZONE :: "America/New_York"   # 10 Uhr New Yorker Zeit => 2024-03-13T10:00
ortszeit | ( ortszeit ) :: CLOCK\CLOCK :: \c. c   # 10 Uhr Ortszeit => 2024-03-13T10:00
