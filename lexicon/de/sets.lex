# Times that recur.

@group set
jed{e|en|er|es|em} | eines jeden :: SET/UNIT :: \d. every(d)   # jeden Tag => P1D
alle :: SET/DUR :: \d. every(d)   # alle zwei Wochen => P2W
jed{e|en|er|es|em} :: SET/NAMED :: \x. every(x)   # jeden Montag => XXXX-WXX-1
jed{e|es} :: SET/FRACTIONAL_DUR :: \d. every(d)   # jede halbe Stunde => PT30M
jed{e|en|er|em} :: (SET/PART)/WEEKDAY :: \w. \p. every(within(p, w))   # jeden Montagabend => XXXX-WXX-1TEV
jed{e|en|er|es|em} :: (SET/UNIT)/ORD :: \n. \u. every(times(n, u))   # jede zweite Woche => P2W
jed{e|en|er|es|em} :: (SET/{WEEKDAY|WEEKEND})/ORD :: \n. \w. on_schedule(w, every(times(between(n, 2, 6), week)))   # jeden zweiten Dienstag => P2W
jed{en|er|em} :: ((SET/AT_CLOCK)/WEEKDAY)/ORD :: \n. \w. \c. on_schedule(within(c, w), every(times(between(n, 2, 6), week)))   # jeden zweiten Freitag um 12 Uhr => P2W
jed{e|en|er|em} | immer :: (SET/AT_CLOCK)/{WEEKDAY|PART} :: \d. \c. every(within(c, d))   # jeden Montag um 9 Uhr => XXXX-WXX-1T09:00
jeden tag | täglich :: SET/AT_CLOCK :: \c. every(c)   # täglich um 7 Uhr => XXXX-XX-XXT07:00
jeden {werktag|wochentag|arbeitstag} | werktags | wochentags | werktäglich :: SET/AT_CLOCK :: \c. on_schedule(within(c, workday), every(c))   # werktags um 9:15 => XXXX-XX-XXT09:15
jede{n|m} {werktag|wochentag|arbeitstag} | werktags | wochentags | werktäglich | arbeitstäglich | werktagen | wochentagen | unter der woche :: SET :: on_schedule(workday, every(day))   # werktags => P1D
[eines] {jeden|jedes} {monats|kalendermonats} | jeden monat :: SET\ORD :: \n. every(day_of_month(n))   # 15. jedes Monats => XXXX-XX-15
[eines] {jeden|jedes} {monats|kalendermonats} | in jedem monat :: (SET\RANK)\CYCLE :: \c. \n. on_schedule(nth(n, c, seq(month)), every(month))   # dritten Werktag eines jeden Monats => P1M
im monat | {des|eines} monats :: ((SET\EVERY)\RANK)\CYCLE :: \c. \n. \e. on_schedule(nth(n, c, seq(month)), every(month))   # jeden ersten Montag im Monat => P1M
im monat | {des|eines} monats :: (SET\EVERY)\ORD :: \n. \e. every(day_of_month(n))   # jeden 15. des Monats => XXXX-XX-15
[eines] {jeden|jedes} {jahres|kalenderjahres} | jedes jahr :: SET\{DATE|MONTH} :: \x. every(x)   # 1. April eines jeden Jahres => XXXX-04-01
@shift CLOCK :: AT_CLOCK :: \c. c   # jeden Montag 9 Uhr => XXXX-WXX-1T09:00
um | jeweils um :: AT_CLOCK/ANY_CLOCK :: \c. c   # jeden Abend um acht => XXXX-XX-XXT20:00
pro | je :: SET/UNIT :: \u. per(u)   # pro Tag => P1D
per annum | pro anno | p . a . :: SET :: every(year)   # p. a. => P1Y
jahr für jahr | von jahr zu jahr | alle jahre [wieder] :: SET :: every(year)   # Jahr für Jahr => P1Y
monat für monat :: SET :: every(month)   # Monat für Monat => P1M
woche für woche :: SET :: every(week)   # Woche für Woche => P1W
tag für tag :: SET :: every(day)   # Tag für Tag => P1D

@group frequency
minütlich[e|en|er|es|em] :: UNIT_ADVERB :: minute   # minütlich => PT1M
stündlich[e|en|er|es|em] :: UNIT_ADVERB :: hour   # stündlich => PT1H
täglich[e|en|er|es|em] | tagtäglich[e|en] | taeglich | tgl [.] :: UNIT_ADVERB :: day   # täglich => P1D
wöchentlich[e|en|er|es|em] | allwöchentlich[e|en] | wöchentl . :: UNIT_ADVERB :: week   # wöchentlich => P1W
monatlich[e|en|er|es|em] | allmonatlich[e|en] | mtl [.] :: UNIT_ADVERB :: month   # monatlich => P1M
jährlich[e|en|er|es|em] | alljährlich[e|en|er|es] | jährl . :: UNIT_ADVERB :: year   # jährlich => P1Y
@shift UNIT_ADVERB :: SET :: \u. every(u)   # alljährlich => P1Y
@shift SMALL :: SET/UNIT_ADVERB :: \n. \u. every(times(n, u))   # zweiwöchentlich => P2W
- :: (SET\SMALL)/UNIT_ADVERB :: \u. \n. every(times(n, u))   # 14-täglich => P14D
halb :: SET/UNIT_ADVERB :: \u. every(times(0.5, u))   # halbjährlich => P6M
viertel :: SET/UNIT_ADVERB :: \u. every(times(0.25, u))   # vierteljährlich => P3M
quartalsweise | quartalsmäßig :: SET :: every(times(3, month))   # quartalsweise => P3M
{14 - tägig|vierzehntägig}{em|en} {rhythmus|abstand|turnus|wechsel} :: SET :: every(times(14, day))   # 14-tägigen Rhythmus => P14D
allabendlich[e|en] :: SET :: every(evening)   # allabendlich => XXXX-XX-XXTEV
allmorgendlich[e|en] :: SET :: every(morning)   # allmorgendlich => XXXX-XX-XXTMO
allnächtlich[e|en] :: SET :: every(night)   # allnächtlich => XXXX-XX-XXTNI
[-] {takt|rhythmus|turnus} :: SET\DUR :: \d. every(d)   # 20-Minuten-Takt => PT20M
stundentakt :: SET :: every(hour)   # Stundentakt => PT1H
halbstundentakt :: SET :: every(times(30, minute))   # Halbstundentakt => PT30M

@group connective
jed{e|en|er|es|em} | jeweils am | immer am :: EVERY :: 1   # jeweils am letzten Freitag im Monat => P1M
einmal | ein mal :: TIMES :: 1   # einmal täglich => P1D
[-] mal | x | × :: TIMES\SMALL :: \n. n   # dreimal täglich => P1D
@shift TIMES :: SET/SET :: \n. \s. times_per(n, s)   # zweimal pro Woche => P1W
im | am | die | in der | / :: (SET\TIMES)/UNIT :: \u. \n. times_per(n, every(u))   # dreimal am Tag => P1D
{mehrmals|mehrfach} {am|im|pro|in der|die} :: SET/UNIT :: \u. every(u)   # mehrmals am Tag => P1D
mehrmals | mehrfach :: SET/UNIT_ADVERB :: \u. every(u)   # mehrmals täglich => P1D
pro | je | die | in der | am | im | / :: (SET\DUR)/UNIT :: \u. \d. times_per(d, every(u))   # drei Tage pro Woche => P1W
{jedes jahr|jährlich|alljährlich} {am|im|zum} :: SET/{DATE|MONTH} :: \x. every(x)   # jährlich am 5. Mai => XXXX-05-05
{jeden monat|monatlich} {am|zum} :: SET/ORD :: \n. every(day_of_month(n))   # monatlich zum 5. => XXXX-XX-05
{jede woche|wöchentlich|immer|jeweils} am :: SET/WEEKDAY :: \w. every(w)   # wöchentlich am Montag => XXXX-WXX-1

@group plural
wochenenden | wochenends :: PLURAL :: seq(weekend)   # Wochenenden => XXXX-WXX-WE
sommers :: PLURAL :: summer   # sommers => XXXX-SU
winters :: PLURAL :: winter   # winters => XXXX-WI
@shift PART_ADVERB :: PLURAL :: \p. p   # morgens => XXXX-XX-XXTMO
@shift {WEEKDAY|PLURAL} :: PLURAL/PART_ADVERB :: \w. \p. within(p, w)   # freitagabends => XXXX-WXX-5TEV
immer | jeweils :: SET/PLURAL :: \x. every(x)   # immer montags => XXXX-WXX-1
@shift PLURAL :: SET :: \x. every(x)   # montags => XXXX-WXX-1
@shift PLURAL :: SET/AT_CLOCK :: \d. \c. every(within(c, d))   # montags um 9 Uhr => XXXX-WXX-1T09:00

@group dosing
# The doses for the morning, noon and evening.
<doses> :: SET :: \a. \b. \c. times_per(plus(a, plus(b, c)), every(day))   # 1-0-1 => P1D
zur nacht :: SET :: every(night)   # zur Nacht => XXXX-XX-XXTNI
