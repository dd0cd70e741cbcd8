# Times that count from the document time (`dct`), or from a reference time that the resolver chooses (`ref_time`).

@group deictic
heute | heut :: RELATIVE :: this(seq(day), dct)   # heute => 2024-03-13
gestern :: RELATIVE :: previous(seq(day), dct)   # gestern => 2024-03-12
morgen :: TOMORROW :: next(seq(day), dct)   # morgen => 2024-03-14
vorgestern :: RELATIVE :: shift(dct, times(-2, day), day)   # vorgestern => 2024-03-11
vorvorgestern :: RELATIVE :: shift(dct, times(-3, day), day)   # vorvorgestern => 2024-03-10
übermorgen | uebermorgen :: RELATIVE :: shift(dct, times(2, day), day)   # übermorgen => 2024-03-15
überübermorgen :: RELATIVE :: shift(dct, times(3, day), day)   # überübermorgen => 2024-03-16
heuer | heurig{e|en|er|es} [jahr[es]] :: RELATIVE :: this(seq(year), dct)   # heuer => 2024
diesjährig{e|en|er|es} :: RELATIVE :: this(seq(year), dct)   # diesjährige => 2024
{letztjährig|vorjährig}{e|en|er|es} :: RELATIVE :: previous(seq(year), dct)   # letztjährige => 2023
nächstjährig{e|en|er|es} :: RELATIVE :: next(seq(year), dct)   # nächstjährige => 2025
heutig{e|en|er|es} [tag[e|es]] :: RELATIVE :: this(seq(day), dct)   # heutigen Tag => 2024-03-13
gestrig{e|en|er|es} [tag[e|es]] :: RELATIVE :: previous(seq(day), dct)   # gestrige => 2024-03-12
morgig{e|en|er|es} [tag[e|es]] :: RELATIVE :: next(seq(day), dct)   # morgige => 2024-03-14
heutig{e|en|er} | heute [,] [am] :: RELATIVE_NOUN/WEEKDAY :: \w. on_weekday(w, this(seq(day), dct))   # heutigen Mittwoch => 2024-03-13
gestrig{e|en|er} | gestern [,] [am] :: RELATIVE_NOUN/WEEKDAY :: \w. on_weekday(w, previous(seq(day), dct))   # gestrigen Dienstag => 2024-03-12
morgig{e|en|er} | morgen [,] [am] :: RELATIVE_NOUN/WEEKDAY :: \w. on_weekday(w, next(seq(day), dct))   # morgigen Donnerstag => 2024-03-14
heute nacht | {letzte|letzten|vergangene|vergangenen|vorige|vorigen} nacht :: RELATIVE_NOUN :: previous(night, dct)   # letzte Nacht => 2024-03-12TNI

@group relative
dies{e|en|er|es|em} | {laufend|aktuell|heurig}{e|en|er|es|em} :: RELATIVE_NOUN/CALENDAR_UNIT :: \u. this(seq(u), dct)   # diese Woche => 2024-W11
jen{e|en|er|es|em} | {selb|gleich}{e|en} | {der|dem|den|des|die|das}selb{e|en} | diesem | dieses :: RELATIVE_NOUN/UNIT :: \u. this(seq(u), ref_time)   # demselben Jahr => 2024
{nächst|naechst|kommend}{e|en|er|es|em} :: RELATIVE_NOUN/CALENDAR_UNIT :: \u. next(seq(u), dct)   # nächster Monat => 2024-04
{folgend|darauffolgend|darauf folgend|nachfolgend}{e|en|er|es} | nächsten :: RELATIVE_NOUN/UNIT :: \u. next(seq(u), ref_time)   # folgenden Tag => 2024-03-14
{letzt|vergangen|vorig|abgelaufen|zurückliegend|verflossen}{e|en|er|es|em} :: RELATIVE_NOUN/CALENDAR_UNIT :: \u. previous(seq(u), dct)   # letztes Jahr => 2023
{vorherig|vorangegangen|vorhergehend|vorausgegangen|vorangehend}{e|en|er|es} :: RELATIVE_NOUN/UNIT :: \u. previous(seq(u), ref_time)   # vorherigen Tag => 2024-03-12
übernächst{e|en|er|es|em} :: RELATIVE_NOUN/UNIT :: \u. next(seq(u), next(seq(u), dct))   # übernächste Woche => 2024-W13
{vorletzt|vorvergangen|vorvorig}{e|en|er|es|em} :: RELATIVE_NOUN/CALENDAR_UNIT :: \u. previous(seq(u), previous(seq(u), dct))   # vorletztes Jahr => 2022
vorjahr[es|s] :: RELATIVE_NOUN :: previous(seq(year), ref_time)   # Vorjahr => 2023
vorquartal[s] :: RELATIVE_NOUN :: previous(seq(quarter), ref_time)   # Vorquartal => 2023-Q4
vormonat[s] :: RELATIVE_NOUN :: previous(seq(month), ref_time)   # Vormonat => 2024-02
vorwoche :: RELATIVE_NOUN :: previous(seq(week), ref_time)   # Vorwoche => 2024-W10
vortag[e|es|s] | tags {zuvor|davor} :: RELATIVE_NOUN :: previous(seq(day), ref_time)   # Vortag => 2024-03-12
vorabend[s] | abend {zuvor|davor} :: RELATIVE_NOUN :: previous(evening, ref_time)   # Vorabend => 2024-03-12TEV
vornacht | nacht {zuvor|davor} :: RELATIVE_NOUN :: previous(night, ref_time)   # Nacht zuvor => 2024-03-12TNI
folgejahr[es|s] :: RELATIVE_NOUN :: next(seq(year), ref_time)   # Folgejahr => 2025
folgemonat[s] :: RELATIVE_NOUN :: next(seq(month), ref_time)   # Folgemonat => 2024-04
folgewoche :: RELATIVE_NOUN :: next(seq(week), ref_time)   # Folgewoche => 2024-W12
folgetag[es|s] | tags {darauf|danach} | anderntags | anderen tags :: RELATIVE_NOUN :: next(seq(day), ref_time)   # tags darauf => 2024-03-14
morgen {danach|darauf} :: RELATIVE_NOUN :: next(morning, ref_time)   # Morgen danach => 2024-03-14TMO

# Speakers disagree on "nächsten Freitag" and "diesen Sommer", so each has several readings.
dies{e|en|er|es|em} | heurig{e|en} :: RELATIVE_NOUN/NAMED :: \x. this(x, dct)   # diesen Januar => 2024-01
dies{en|er|es|em} :: RELATIVE_NOUN/{WEEKDAY|WEEKEND|SEASON|HOLIDAY} :: \x. nearest_forward(x, dct)   # diesen Montag => 2024-03-18
dies{en|er|es|em} :: RELATIVE_NOUN/{WEEKDAY|WEEKEND|SEASON|HOLIDAY} :: \x. nearest_backward(x, dct)   # dieses Wochenende => 2024-W10-WE
jen{e|en|er|es|em} | {selb|gleich}{e|en} | {der|dem|den}selben | diesem | dieser :: RELATIVE_NOUN/NAMED :: \x. this(x, ref_time)   # jenem Abend => 2024-03-13TEV
{nächst|naechst}{e|en|er|es|em} :: RELATIVE_NOUN/{WEEKDAY|WEEKEND|MONTH|SEASON} :: \x. next(x, dct)   # nächsten Freitag => 2024-03-22
{nächst|naechst|kommend}{e|en|er|es|em} :: RELATIVE_NOUN/{WEEKDAY|WEEKEND|MONTH|SEASON|DATE|QUARTER} :: \x. following(x, dct)   # kommenden Freitag => 2024-03-15
{nächst|folgend|darauffolgend|kommend}{e|en} | anderen :: RELATIVE_NOUN/PART :: \x. next(x, ref_time)   # nächsten Morgen => 2024-03-14TMO
{folgend|darauffolgend|darauf folgend}{e|en|er|es} :: RELATIVE_NOUN/NAMED :: \x. following(x, ref_time)   # folgenden Montag => 2024-03-18
{letzt|vergangen|vorig}{e|en|er|es|em} :: RELATIVE_NOUN/{WEEKDAY|MONTH|SEASON} :: \x. previous(x, dct)   # letzten Montag => 2024-03-04
{letzt|vergangen|vorig|zurückliegend}{e|en|er|es|em} :: RELATIVE_NOUN/{WEEKDAY|WEEKEND|MONTH|SEASON|DATE|QUARTER} :: \x. preceding(x, dct)   # vergangenen Montag => 2024-03-11
{vorherig|vorangegangen|vorhergehend}{e|en|er|es} :: RELATIVE_NOUN/NAMED :: \x. preceding(x, ref_time)   # vorherigen Montag => 2024-03-11
übernächst{e|en|er|es|em} :: RELATIVE_NOUN/NAMED :: \x. following(x, following(x, dct))   # übernächsten Freitag => 2024-03-22
{vorletzt|vorvergangen}{e|en|er|es|em} :: RELATIVE_NOUN/NAMED :: \x. preceding(x, preceding(x, dct))   # vorletzten Freitag => 2024-03-01
{dies|nächst|kommend|letzt|vergangen|heutig|morgig|gestrig}{en|em} | {heute|morgen|gestern} [,] :: DATED_WEEKDAY/WEEKDAY :: \w. w   # kommenden Freitag, 15. März => 2024-03-15
{heute|morgen|gestern} , {den|dem|am} :: NP/{DATE|FULL_DATE} :: \d. d   # heute, am 13. März => 2024-03-13
{nächst|folgend|darauffolgend}{e|en|er} {werktag|arbeitstag|bankarbeitstag} :: RELATIVE_NOUN :: following(workday, ref_time)   # nächsten Werktag => 2024-03-14
{vorherig|vorangegangen|vorhergehend}{e|en|er} {werktag|arbeitstag|bankarbeitstag} :: RELATIVE_NOUN :: preceding(workday, ref_time)   # vorherigen Werktag => 2024-03-12
darauf | danach :: RELATIVE_NOUN\{WEEKDAY|WEEKEND} :: \x. following(x, ref_time)   # Montag darauf => 2024-03-18
zuvor | davor :: RELATIVE_NOUN\{WEEKDAY|WEEKEND} :: \x. preceding(x, ref_time)   # Montag davor => 2024-03-11

# A weekday that counts from a day.
nach :: (RELATIVE_NOUN\{WEEKDAY|WEEKEND})/NP :: \x. \w. following(w, locate(of_unit(day, x)))   # Dienstag nach Ostern 2024 => 2024-04-02
vor :: (RELATIVE_NOUN\{WEEKDAY|WEEKEND})/NP :: \x. \w. preceding(w, locate(of_unit(day, x)))   # Freitag vor Weihnachten 2024 => 2024-12-20
vorabend [von] :: OFFSET/NP :: \x. counted_from(locate(of_unit(day, x)), times(-1, day))   # Vorabend des 1. Mai 2024 => 2024-04-30

@group definite
des | der | das | die | dem | den :: RELATIVE/CALENDAR_UNIT :: \u. this(seq(u), ref_time)   # Ende des Jahres => 2024
des tages :: RELATIVE :: this(seq(day), ref_time)   # Ende des Tages => 2024-03-13
neu{e|en|es} jahr[es] :: RELATIVE_NOUN :: next(seq(year), ref_time)   # das neue Jahr => 2025
neu{e|en|es} jahr[es] :: RELATIVE_NOUN :: this(seq(year), ref_time)   # das neue Jahr => 2024
gesamtjahr[es] | berichtsjahr[es] :: RELATIVE_NOUN :: this(seq(year), ref_time)   # Gesamtjahr => 2024
jahres{ende|schluss|wechsel|wende} :: MODIFIED :: late(this(seq(year), ref_time))   # Jahresende => 2024
jahres{ende|schluss|wechsel|wende} :: MODIFIED :: late(previous(seq(year), ref_time))   # Jahreswechsel => 2023
jahres{anfang|beginn|auftakt|start} :: MODIFIED :: early(this(seq(year), ref_time))   # Jahresbeginn => 2024
jahres{anfang|beginn|auftakt|start} :: MODIFIED :: early(next(seq(year), ref_time))   # Jahresbeginn => 2025
jahresmitte :: MODIFIED :: mid(this(seq(year), ref_time))   # Jahresmitte => 2024
quartalsende :: MODIFIED :: late(this(seq(quarter), ref_time))   # Quartalsende => 2024-Q1
monatsende :: MODIFIED :: late(this(seq(month), ref_time))   # Monatsende => 2024-03
monats{anfang|beginn} :: MODIFIED :: early(this(seq(month), ref_time))   # Monatsanfang => 2024-03
monatsmitte :: MODIFIED :: mid(this(seq(month), ref_time))   # Monatsmitte => 2024-03
wochen{anfang|beginn|auftakt|start} :: MODIFIED :: early(this(seq(week), ref_time))   # Wochenbeginn => 2024-W11
wochenmitte :: MODIFIED :: mid(this(seq(week), ref_time))   # Wochenmitte => 2024-W11
jahrtausendwende :: MODIFIED :: about(nth(2000, seq(year)))   # Jahrtausendwende => 2000
{ganz|gesamt}{e|en} :: RELATIVE_NOUN/{PART|SEASON|WEEKEND|MONTH|YEAR_NOUN} :: \x. x   # den ganzen Sommer => 2024-SU

@group offset
vor :: OFFSET/SPAN :: \d. shift(dct, times(-1, d), temp_d)   # vor drei Tagen => 2024-03-10
vor :: LENGTH/VAGUE_DUR :: \d. d   # vor wenigen Tagen => PXD
vor jahresfrist :: OFFSET :: shift(dct, times(-1, year), year)   # vor Jahresfrist => 2023
zuvor | vorher | davor | früher :: OFFSET\{AMOUNT|UNIT} :: \d. earlier(ref_time, d)   # ein Jahr zuvor => 2023
später | spaeter | danach | darauf | nachher | hernach :: OFFSET\{AMOUNT|UNIT} :: \d. later(ref_time, d)   # zwei Tage später => 2024-03-15
zuvor | vorher | davor | früher | später | danach | darauf :: LENGTH\VAGUE_DUR :: \d. d   # wenige Tage später => PXD
nach :: (OFFSET\{AMOUNT|UNIT})/{DATE|FULL_DATE} :: \x. \d. counted_from(locate(x), d)   # zwei Tage nach Ostern => 2024-04-02
vor :: (OFFSET\{AMOUNT|UNIT})/{DATE|FULL_DATE} :: \x. \d. counted_from(locate(x), times(-1, d))   # Tag vor Heiligabend => 2024-12-23
in :: (RELATIVE\RELATIVE)/DUR :: \d. \x. counted_from(locate(of_unit(day, x)), d)   # morgen in zwei Wochen => 2024-03-28
in :: (RELATIVE\WEEKDAY)/DUR :: \d. \w. shift(nearest_forward(w, dct), of_unit(week, d), day)   # Freitag in einer Woche => 2024-03-22
vor :: (RELATIVE\RELATIVE)/SPAN :: \d. \x. shift(locate(of_unit(day, x)), times(-1, d), day)   # heute vor 50 Jahren => 1974-03-13
vor :: (RELATIVE\WEEKDAY)/DUR :: \d. \w. shift(nearest_backward(w, dct), times(-1, of_unit(week, d)), day)   # Freitag vor einer Woche => 2024-03-01

# Company reports compare a period with the same one a year before.
vorjahres{quartal|zeitraum|periode}[s] | {gleich|selb|entsprechend}{e|en} {quartal|zeitraum} des vorjahres :: RELATIVE_NOUN :: shift(ref_time, times(-1, year), quarter)   # Vorjahresquartal => 2023-Q1
vorjahres{monat|zeitraum}[s] | {gleich|selb|entsprechend}{e|en} {monat|zeitraum} des vorjahres :: RELATIVE_NOUN :: shift(ref_time, times(-1, year), month)   # Vorjahresmonat => 2023-03
vorjahreszeitraum[s] | {gleich|selb|entsprechend}{e|en} zeitraum des vorjahres :: RELATIVE_NOUN :: previous(seq(year), ref_time)   # Vorjahreszeitraum => 2023

# Days counted from an event, as in case reports. The date stays unknown unless the document dates the event.
@group counted-day
{postoperative|postoperativen|postoperativer|postop .} tag | pod | tag {postoperativ|post op|nach der operation|nach der op} :: ANCHORED_DAY\ORD :: \n. shift(anchor("surgery"), times(n, day), day)   # 3. postoperativer Tag => 2024-03-04
pod | {postoperative|postoperativen|postoperativer} tag :: ANCHORED_DAY/SMALL :: \n. shift(anchor("surgery"), times(n, day), day)   # POD 2 => 2024-03-03
operationstag | op - tag :: ANCHORED_DAY :: shift(anchor("surgery"), times(0, day), day)   # OP-Tag => 2024-03-01
{stationäre|stationären|stationärer} tag | behandlungstag | krankenhaustag | aufenthaltstag :: ANCHORED_DAY\ORD :: \n. shift(anchor("admission"), times(plus(n, -1), day), day)   # 3. Behandlungstag => 2024-03-03
aufnahmetag :: ANCHORED_DAY :: shift(anchor("admission"), times(0, day), day)   # Aufnahmetag => 2024-03-01
{postpartale|postpartalen|postpartaler} tag | wochenbetttag | tag post partum :: ANCHORED_DAY\ORD :: \n. shift(anchor("delivery"), times(n, day), day)   # 2. postpartaler Tag => 2024-03-03
der | dem | den :: ANCHORED_DAY/ANCHORED_DAY :: \x. x   # dem ersten postoperativen Tag => 2024-03-02
tag :: DAY_COUNT\ORD :: \n. n   # dritten Tag => 2024-03-15
@shift DAY_COUNT :: MODIFIED :: \n. shift(ref_time, times(plus(n, -1), day), day)   # zweiten Tag => 2024-03-14
@shift DAY_COUNT :: MODIFIED :: \n. unknown_time   # vierten Tag => XXXX-XX-XX

@group modifier
anfang | beginn | anfangs | eingangs | jahres{anfang|beginn} :: MODIFIED/NP :: \x. early(x)   # Anfang nächsten Monats => 2024-04
mitte | jahresmitte :: MODIFIED/NP :: \x. mid(x)   # Mitte April 2016 => 2016-04
ende | ausgangs | jahres{ende|wechsel|wende} :: MODIFIED/NP :: \x. late(x)   # Ende Mai => 2024-05
# Swiss usage omits the article.
anfang :: MODIFIED/CALENDAR_UNIT :: \u. early(this(seq(u), ref_time))   # Anfang Jahr => 2024
mitte :: MODIFIED/CALENDAR_UNIT :: \u. mid(this(seq(u), ref_time))   # Mitte Monat => 2024-03
ende :: MODIFIED/CALENDAR_UNIT :: \u. late(this(seq(u), ref_time))   # Ende Woche => 2024-W11
[die|den|der|das|dem|des] früh{e|en|er} :: MODIFIED/NP :: \x. early(x)   # den frühen 1990er Jahren => 199
[die|den|der|das|dem|des] spät{e|en|er} :: MODIFIED/NP :: \x. late(x)   # späten Freitagabend => 2024-03-15TEV
[die|der] erste[n] hälfte :: MODIFIED/NP :: \x. early(not_of_unit(year, x))   # erste Hälfte des 19. Jahrhunderts => 18
[die|der] zweite[n] hälfte :: MODIFIED/NP :: \x. late(not_of_unit(year, x))   # zweite Hälfte der 80er Jahre => 198
[die|der] erste[n] :: (MODIFIED/HALF_WORD)/MONTH :: \m. \h. early(m)   # erste Maihälfte => 2024-05
[die|der] zweite[n] :: (MODIFIED/HALF_WORD)/MONTH :: \m. \h. late(m)   # zweite Maihälfte => 2024-05
[-] hälfte :: HALF_WORD :: 0   # zweite Juni-Hälfte => 2024-06
circa | zirka | ca . :: MODIFIED/YEAR :: \x. about(x)   # ca. 1850 => 1850
oder {später|danach} :: MODIFIED\NP :: \x. or_after(x)   # 2020 oder später => 2020
oder {früher|davor} :: MODIFIED\NP :: \x. or_before(x)   # 2020 oder früher => 2020
