# Times of day, parts of the day, and time zones.

@group clock
# "4:30" is either half of the day, and "04:30" or "16:30" only one.
<h:mm> :: DIAL :: \h. \m. dial(h, m)   # 4:30 pm => 2024-03-13T16:30
<h:mm> :: CLOCK :: \h. \m. clock(dial(h, m))   # 4:30 => 2024-03-14T04:30
<h:mm> :: CLOCK :: \h. \m. later_clock(dial(h, m))   # 4:30 => 2024-03-13T16:30
<hh:mm> :: DIAL :: \h. \m. dial(h, m)   # 16:30 pm => 2024-03-13T16:30
<hh:mm> :: CLOCK :: \h. \m. clock(dial(h, m))   # 16:30 => 2024-03-13T16:30
<h:mm:ss> :: DIAL :: \h. \m. \s. dial(h, m, s)   # 4:30:05 pm => 2024-03-13T16:30:05
<h:mm:ss> :: CLOCK :: \h. \m. \s. clock(dial(h, m, s))   # 16:30:05 => 2024-03-13T16:30:05
<h:mm:ss> :: LENGTH :: \h. \m. \s. elapsed(dial(h, m, s))   # 4:30:05 => PT4H30M5S

@group dial
<h.mm> :: LOOSE_DIAL :: \h. \m. dial(h, m)   # at [4.30] => 2024-03-14T04:30
- :: (SPOKEN_DIAL\ONES)/MINUTES :: \m. \h. dial(h, m)   # five-thirty pm => 2024-03-13T17:30
<hmm> :: RUN_DIAL :: \h. \m. dial(h, m)   # 730 pm => 2024-03-13T19:30
<12-hour-hmm> :: TWELVE_HOUR_DIAL :: \h. \m. dial(h, m)   # tomorrow at 730 => 2024-03-14T19:30
<hhmm> :: MILITARY :: \h. \m. clock(dial(h, m))   # at [1430] => 2024-03-13T14:30
<0hmm> :: SURE_MILITARY :: \h. \m. clock(dial(h, m))   # [0530] to 20 May => 2024-03-13T05:30
<hh-mm-ss> :: SEPARATED_CLOCK :: \h. \m. \s. clock(dial(h, m, s))   # 2024-03-08T06-15-20 => 2024-03-08T06:15:20
<hhmmss> :: RUN_CLOCK :: \h. \m. \s. clock(dial(h, m, s))   # 2024-03-08T061520 => 2024-03-08T06:15:20
@shift SMALL :: LOOSE_DIAL :: \h. dial(h, 0)   # at [3] => 2024-03-14T03:00
@shift SPELT :: SPOKEN_DIAL/MINUTES :: \h. \m. dial(h, m)   # seven twenty-seven pm => 2024-03-13T19:27
@shift DIGITS :: LOOSE_DIAL/TWO_DIGITS :: \h. \m. dial(h, m)   # 6 30 pm => 2024-03-13T18:30
@shift SPOKEN_DIAL :: SPOKEN_HOUR :: \d. clock(d)   # seven thirty => 2024-03-14T07:30
@shift SPOKEN_DIAL :: SPOKEN_HOUR :: \d. later_clock(d)   # seven thirty => 2024-03-13T19:30
@shift LOOSE_DIAL :: HOUR :: \d. clock(d)   # at [4] => 2024-03-14T04:00
@shift LOOSE_DIAL :: HOUR :: \d. later_clock(d)   # at [4] => 2024-03-13T16:00

@group meridiem
[+] am | a . m [.] | a m :: CLOCK\{DIAL|RUN_DIAL} :: \d. am(d)   # 7.40am => 2024-03-14T07:40
[+] pm | p . m [.] | p m :: CLOCK\{DIAL|RUN_DIAL} :: \d. pm(d)   # 730 pm => 2024-03-13T19:30
~a :: CLOCK\DIAL :: \d. am(d)   # 4:30a => 2024-03-14T04:30
~p :: CLOCK\DIAL :: \d. pm(d)   # 5p => 2024-03-13T17:00
o ' clock | oclock | o clock :: DIAL\SMALL :: \h. dial(h, 0)   # 3 oclock pm => 2024-03-13T15:00
o ' clock | [-] ish :: DIAL\DIAL :: \d. d   # 12:01 o'clock a.m. => 2024-03-14T00:01
o ' clock | oclock | o clock :: CLOCK\SMALL :: \h. clock(dial(h, 0))   # six o'clock => 2024-03-14T06:00
o ' clock | oclock | o clock :: CLOCK\SMALL :: \h. later_clock(dial(h, 0))   # 3 o'clock => 2024-03-13T15:00
hours | hrs | h :: CLOCK\{MILITARY|CLOCK} :: \c. c   # 0600 hours => 2024-03-13T06:00
<h.mm> :: CLOCK/HOURS_WORD :: \h. \m. \x. clock(dial(between(h, 6, 23), m))   # 14.30 hrs => 2024-03-13T14:30
hrs | h :: HOURS_WORD :: 0   # 14.30h => 2024-03-13T14:30
hundred hours :: CLOCK\{SMALL|MINUTES} :: \h. clock(dial(h, 0))   # 3 hundred hours => 2024-03-14T03:00
hundred :: MILITARY\PAIR :: \h. clock(dial(h, 0))   # at [fifteen hundred] => 2024-03-13T15:00
oh | zero :: CLOCK/HUNDREDS :: \n. clock(dial(times(0.01, n), 0))   # oh six hundred => 2024-03-14T06:00
@shift ROUGH_HOUR :: CLOCK :: \h. about(clock(dial(h, 0)))   # sixish => 2024-03-14T06:00
@shift ROUGH_HOUR :: CLOCK :: \h. about(later_clock(dial(h, 0)))   # sixish => 2024-03-13T18:00
~h :: (CLOCK\DIGITS)/TWO_DIGITS :: \m. \h. clock(dial(h, m))   # 14h30 => 2024-03-13T14:30
~h :: (DIAL\DIGITS)/TWO_DIGITS :: \m. \h. dial(h, m)   # 09h30am => 2024-03-14T09:30
~h :: H_CLOCK\DIGITS :: \h. clock(dial(h, 0))   # at [9h] => 2024-03-14T09:00
h :: (H_CLOCK\DIGITS)/TWO_DIGITS :: \m. \h. clock(dial(h, m))   # at [14 h 30] => 2024-03-13T14:30
[-] ish :: CLOCK\ANY_CLOCK :: \c. c   # six ish => 2024-03-14T06:00
[12 | twelve] noon | noontime | high noon | noonish | 12:00 [o ' clock] noon | {12|twelve} o ' clock noon :: CLOCK :: clock(dial(12, 0))   # noon => 2024-03-13T12:00
midday | mid - day | mid day :: CLOCK :: clock(dial(12, 0))   # midday => 2024-03-13T12:00
{12|twelve} midday :: CLOCK :: clock(dial(12, 0))   # 12 midday => 2024-03-13T12:00
[12 | twelve | 12:00] {midnight|midnite} :: CLOCK :: later_clock(dial(12, 0))   # 8 March midnight => 2024-03-09T00:00
[12 | twelve | 12:00] {midnight|midnite} :: CLOCK :: clock(dial(0, 0))   # 8 March midnight => 2024-03-08T00:00

@group spoken-clock
half [-] past | half | half after :: CLOCK/ANY_CLOCK :: \c. moved(c, times(30, minute))   # half past six => 2024-03-14T06:30
[a] quarter [-] {past|after} :: CLOCK/ANY_CLOCK :: \c. moved(c, times(15, minute))   # quarter past six => 2024-03-14T06:15
[a] quarter [-] {to|till|til|before|of} :: CLOCK/ANY_CLOCK :: \c. moved(c, times(-15, minute))   # quarter to eight => 2024-03-14T07:45
past | {minute|minutes|min|mins} {past|after} :: (CLOCK\SMALL)/ANY_CLOCK :: \c. \n. moved(c, times(between(n, 1, 59), minute))   # ten past nine => 2024-03-14T09:10
{minute|minutes|min|mins} {to|before|till} :: (CLOCK\SMALL)/ANY_CLOCK :: \c. \n. moved(c, times(times(-1, between(n, 1, 59)), minute))   # 3 minutes to six => 2024-03-14T05:57
five to :: HOUR/ANY_CLOCK :: \c. moved(c, times(-5, minute))   # at [five to six] => 2024-03-14T05:55
ten to :: HOUR/ANY_CLOCK :: \c. moved(c, times(-10, minute))   # at [ten to six] => 2024-03-14T05:50
twenty to :: HOUR/ANY_CLOCK :: \c. moved(c, times(-20, minute))   # at [twenty to six] => 2024-03-14T05:40
twenty [-] five to :: HOUR/ANY_CLOCK :: \c. moved(c, times(-25, minute))   # at [twenty five to six] => 2024-03-14T05:35
to :: (HOUR\DIGITS)/DIGITS :: \h. \n. moved(clock(dial(between(h, 2, 12), 0)), times(times(-1, between(n, 20, 25)), minute))   # at [25 to 9] => 2024-03-14T08:35
to :: (HOUR\DIGITS)/DIGITS :: \h. \n. moved(later_clock(dial(between(h, 2, 12), 0)), times(times(-1, between(n, 20, 25)), minute))   # at [20 to 6] => 2024-03-13T17:40
{five|5} after :: HOUR/HOUR :: \c. moved(c, times(5, minute))   # at [five after six] => 2024-03-13T18:05
{ten|10} after :: HOUR/HOUR :: \c. moved(c, times(10, minute))   # at [ten after six] => 2024-03-13T18:10
{twenty|20} after :: HOUR/HOUR :: \c. moved(c, times(20, minute))   # at [20 after 3] => 2024-03-13T15:20
{twenty [-] five|25} after :: HOUR/HOUR :: \c. moved(c, times(25, minute))   # at [twenty-five after 3] => 2024-03-13T15:25
after :: (CLOCK\SMALL)/CLOCK :: \c. \n. moved(c, times(between(n, 1, 29), minute))   # five after 9 am => 2024-03-14T09:05
of | till | before :: (HOUR\SPELT)/HOUR :: \c. \n. moved(c, times(times(-1, between(n, 5, 25)), minute))   # at [five of nine] => 2024-03-14T08:55
# "ten to 4 pm" is also a range.
to | till | before :: (CLOCK\SPELT)/CLOCK :: \c. \n. moved(c, times(times(-1, between(n, 5, 25)), minute))   # ten to 4 pm => 2024-03-13T15:50

@group part-of-day
morning | morn | mornin | forenoon :: PART :: morning   # morning => 2024-03-13TMO
afternoon | arvo :: PART :: afternoon   # afternoon => 2024-03-13TAF
evening | eve | evenin :: PART :: evening   # evening => 2024-03-13TEV
night | nite :: PART :: night   # night => 2024-03-13TNI
night [-] time | nighttime | overnight :: NP :: night   # night time => 2024-03-13TNI
daytime | day - time | daylight :: NP :: daytime   # daytime => 2024-03-13TDT
{this|in the} {am|a . m [.]} | mane :: NP :: morning   # this am => 2024-03-13TMO
{this|in the} {pm|p . m [.]} | this aft :: NP :: afternoon   # this pm => 2024-03-13TAF
bedtime :: NP :: night   # bedtime => 2024-03-13TNI
midmorning :: NP :: mid(morning)   # midmorning => 2024-03-13TMO
midafternoon :: NP :: mid(afternoon)   # midafternoon => 2024-03-13TAF
after lunch :: NP\{RELATIVE|WEEKDAY} :: \d. within(afternoon, of_unit(day, d))   # tomorrow after lunch => 2024-03-14TAF
[at] lunch :: NP\{RELATIVE|WEEKDAY} :: \d. within(midday, of_unit(day, d))   # tomorrow at lunch => 2024-03-14TMI
dawn | daybreak | sunrise | first light :: NP :: morning   # dawn => 2024-03-13TMO
dusk | sunset | sundown | nightfall | twilight :: NP :: evening   # dusk => 2024-03-13TEV
[the] {early|small} hours of :: NP/NP :: \d. within(morning, d)
[the] {early|small} hours of :: NP/NP :: \p. of_unit(timeofday, p)   # early hours of night => 2024-03-13TNI
[the] {early|small} [morning] hours | [the] morning hours :: NP :: morning   # early hours => 2024-03-13TMO

@group meal
breakfast | brunch | elevenses :: MEAL :: morning   # at [breakfast] => 2024-03-13TMO
lunch :: MEAL :: midday   # at [lunch] => 2024-03-13TMI
tea :: MEAL :: afternoon   # at [tea] => 2024-03-13TAF
dinner | supper :: MEAL :: evening   # at [dinner] => 2024-03-13TEV
time :: PART\MEAL :: \p. p   # tea time => 2024-03-13TAF
lunchtime :: PART :: midday   # lunchtime => 2024-03-13TMI
teatime :: PART :: afternoon   # teatime => 2024-03-13TAF
dinnertime | suppertime :: PART :: evening   # dinnertime => 2024-03-13TEV

@group connective
{at|@|around|about|at about|at around|, at|by} | , {around|about|at about|at around} | [,] at {approximately|approx [.]|exactly|roughly|~} | [,] {ca [.]|circa} :: (NP\NP)/ANY_CLOCK :: \c. \d. within(c, d)   # tomorrow at 3 => 2024-03-14T03:00
, | : | t | - | - - | ; :: (NP\NP)/CLOCK :: \c. \d. within(c, d)   # 2023-08-17T06:42:19Z => 2023-08-17T06:42:19Z
t :: (NP\FULL_DATE)/{RUN_CLOCK|MILITARY} :: \c. \d. within(c, d)   # 2024-03-08 t 061520 => 2024-03-08T06:15:20
at | in | , :: (NP\NP)/PART :: \p. \d. within(p, d)   # Friday at night => 2024-03-15TNI
in the :: (NP\NP)/PART :: \p. \d. within(p, d)   # Friday in the evening => 2024-03-15TEV
in the | at | of the | in :: (CLOCK\ANY_CLOCK)/PART :: \p. \c. within(c, p)   # nine in the morning => 2024-03-14T09:00
at | @ | [at] {about|around|approximately} :: (NP\NP)/RUN_DIAL :: \c. \d. within(clock(c), d)   # tomorrow at 730 => 2024-03-14T07:30
at | @ | [at] {about|around|approximately} :: (NP\NP)/TWELVE_HOUR_DIAL :: \c. \d. within(later_clock(c), d)   # Friday at 730 => 2024-03-15T19:30
@shift WEEKDAY :: WEEKDAY_AND_NUMBER/{HOUR|SURE_MILITARY} :: \d. \c. within(c, d)   # Thursday 2 => 2024-03-14T02:00
@shift {HOUR|MILITARY} :: HOUR_ON_DAY/NP :: \c. \d. within(c, d)   # at [4 Friday] => 2024-03-15T04:00
@shift TWELVE_HOUR_DIAL :: HOUR_ON_DAY/RELATIVE :: \c. \d. within(later_clock(c), d)   # at [730 tomorrow] => 2024-03-14T19:30
on :: (HOUR_ON_DAY\MILITARY)/NP :: \d. \c. within(c, d)   # at [0930 on Friday] => 2024-03-15T09:30
on | , :: (HOUR_ON_DAY\HOUR)/NP :: \d. \c. within(c, d)   # at [4 on Friday] => 2024-03-15T04:00
@shift HOUR :: HOUR_IN_PART/NP :: \c. \p. within(c, of_unit(timeofday, p))   # 6 tomorrow evening => 2024-03-14T18:00
on | , :: (HOUR_IN_PART\HOUR)/NP :: \p. \c. within(c, of_unit(timeofday, p))   # 3 on Friday afternoon => 2024-03-15T15:00
@shift RELATIVE :: PART_AND_HOUR/HOUR :: \p. \c. within(c, of_unit(timeofday, p))   # [this evening 7]. => 2024-03-13T19:00
tomorrow :: PART_AND_HOUR/HOUR :: \c. within(c, next(seq(day), dct))   # [tomorrow 3]? => 2024-03-14T15:00
<h.mm> :: DOTTED_HOUR :: \h. \m. clock(dial(h, m))   # 9.15 tomorrow => 2024-03-14T09:15
<h.mm> :: DOTTED_HOUR :: \h. \m. later_clock(dial(h, m))   # 1.28 tomorrow => 2024-03-14T13:28
tomorrow :: HOUR_TOMORROW\DOTTED_HOUR :: \c. within(c, next(seq(day), dct))   # 16.45 tomorrow => 2024-03-14T16:45
@shift TWELVE_HOUR_DIAL :: HOUR_ON_DAY/RELATIVE :: \c. \d. within(clock(c), d)   # at [930 tomorrow] => 2024-03-14T09:30
in the | at :: (CLOCK\TWELVE_HOUR_DIAL)/PART :: \p. \c. within(later_clock(c), p)   # 730 in the evening => 2024-03-13T19:30
in the :: (CLOCK\TWELVE_HOUR_DIAL)/PART :: \p. \c. within(clock(c), p)   # 730 in the morning => 2024-03-13T07:30
at | @ | , | [at] {around|about} | by :: (NP\NP)/H_CLOCK :: \c. \d. within(c, d)   # tomorrow at 14h => 2024-03-14T14:00
@shift {RELATIVE|WEEKDAY|DATE} :: NP/H_CLOCK :: \d. \c. within(c, d)   # tomorrow 18h => 2024-03-14T18:00
@shift FULL_DATE :: NP/H_CLOCK :: \d. \c. within(c, d)   # 2020-05-05 16h => 2020-05-05T16:00
@shift SPOKEN_HOUR :: NP/RELATIVE :: \c. \d. within(c, of_unit(day, d))   # six thirty tomorrow => 2024-03-14T18:30
@shift RELATIVE :: PART_AND_HOUR/MILITARY :: \d. \c. within(c, of_unit(day, d))   # [today 1430]. => 2024-03-13T14:30
@shift H_CLOCK :: NP/{RELATIVE|WEEKDAY} :: \c. \d. within(c, d)   # 18h tomorrow => 2024-03-14T18:00
on :: (NP\H_CLOCK)/NP :: \d. \c. within(c, d)   # 18h on Friday => 2024-03-15T18:00
, :: (DATE_AND_HOUR\NP)/HOUR :: \c. \d. within(c, of_unit(day, d))   # [Friday, 1]-4 p.m. => 2024-03-15T13:00
by :: (NP\RELATIVE)/MILITARY :: \c. \d. within(c, d)   # today by 1645 => 2024-03-13T16:45
@shift FULL_DATE :: NP/SURE_MILITARY :: \d. \c. within(c, d)   # 5/19/2020 0730 => 2020-05-19T07:30
( :: (CLOCK_ASIDE/CLOSE)/CLOCK :: \c. \x. c   # 19 July 2021 (6:15 pm) => 2021-07-19T18:15
@shift NP :: NP/CLOCK_ASIDE :: \d. \c. within(c, d)   # Friday (6 pm) => 2024-03-15T18:00
@shift CLOCK :: NP/DATE_ASIDE :: \c. \d. within(c, d)   # 6:15 pm (19 July 2021) => 2021-07-19T18:15

# Timestamps in logs and file names.
~t :: ISO_HOUR/TWO_DIGITS :: \h. clock(dial(h, 0))   # 2021-07-19T06 => 2021-07-19T06:00
~z :: ISO_HOUR\ISO_HOUR :: \c. zoned("Z", c)   # 2021-07-19T06Z => 2021-07-19T06:00Z
~t :: ISO_HOUR/DOTTED_DIAL :: \d. clock(d)   # 2021-07-19T06.30 => 2021-07-19T06:30
<h.mm> :: DOTTED_DIAL :: \h. \m. dial(h, m)   # 2021-07-19T18.45 => 2021-07-19T18:45
~- :: (ISO_HOUR\ISO_HOUR)/TWO_DIGITS :: \m. \c. moved(c, times(between(m, 0, 59), minute))   # 2021-07-19T06-30 => 2021-07-19T06:30
~+ :: (ISO_HOUR\ISO_HOUR)/DIAL :: \d. \c. zoned(utc_offset(1, d), c)   # 2021-07-19T06+02:00 => 2021-07-19T06:00+02:00
_ :: (NP\FULL_DATE)/MILITARY :: \c. \d. within(c, d)   # 2021-07-19_1630 => 2021-07-19T16:30
@shift FULL_DATE :: NP/DOTTED_CLOCK :: \d. \c. within(c, d)   # 2021-07-19 16.30.15 => 2021-07-19T16:30:15
<n.n.yy> :: DOTTED_CLOCK :: \h. \m. \s. clock(dial(h, between(m, 13, 59), s))   # 2021-07-19 06.45.15 => 2021-07-19T06:45:15
@shift FULL_DATE :: NP/ISO_HOUR :: \d. \c. within(c, d)   # 2021-07-19T18 => 2021-07-19T18:00
_ | ~. | ~/ :: (NP\FULL_DATE)/CLOCK :: \c. \d. within(c, d)   # 08/21/2022.16:40 => 2022-08-21T16:40
_ | - :: (NP\FULL_DATE)/RUN_CLOCK :: \c. \d. within(c, d)   # 20210719-061520 => 2021-07-19T06:15:20
~t | _ :: (NP\FULL_DATE)/SEPARATED_CLOCK :: \c. \d. within(c, d)   # 2021-07-19T06-15-20 => 2021-07-19T06:15:20
<yyyymmddhhmmss> :: NP :: \y. \m. \d. \h. \i. \s. within(clock(dial(h, i, s)), within(date(m, d), nth(y, seq(year))))   # 20210719061520 => 2021-07-19T06:15:20
# The order of `date` and C's asctime: "Mar 13 10:02:11 2024".
@shift DATE :: (NP/YEAR)/CLOCK :: \d. \c. \y. within(c, within(d, y))

@group part-of-day
am | a . m [.] :: NP\{RELATIVE|WEEKDAY|DATE} :: \d. within(morning, d)   # tomorrow am => 2024-03-14TMO
pm | p . m [.] :: NP\{RELATIVE|WEEKDAY|DATE} :: \d. within(afternoon, d)   # tomorrow pm => 2024-03-14TAF
[the] night of :: NIGHT_OF_DAY/DIGITS :: \n. within(night, day_of_month(n))   # [night of 3] to 20 May => 2024-03-03TNI

@group modifier
early | late | mid [-] :: PART/PART :: \p. p   # Sunday early morning => 2024-03-17TMO

@group zone
@shift {CLOCK|MILITARY|RUN_CLOCK} :: CLOCK/ZONE :: \c. \z. zoned(z, c)   # 9 am EST => 2024-03-14T09:00
@shift H_CLOCK :: CLOCK/ZONE :: \c. \z. zoned(z, c)   # 10h Paris time => 2024-03-13T10:00
+ | {utc|gmt} + :: ZONE/{DIAL|RUN_DIAL} :: \d. utc_offset(1, d)   # 10:00 +02:00 => 2024-03-13T10:00+02:00
{utc|gmt} - :: ZONE/{DIAL|RUN_DIAL} :: \d. utc_offset(-1, d)   # 5 pm utc-4:30 => 2024-03-13T17:00-04:30
# After hours and minutes alone, a dash more often starts the end of a range.
- :: (CLOCK\CLOCK)/{DIAL|RUN_DIAL} :: \d. \c. zoned(utc_offset(-1, d), of_unit(second, c))   # 10:00:00-05:00 => 2024-03-13T10:00:00-05:00
~z :: ZONE :: "Z"   # 10:00z => 2024-03-13T10:00Z
( :: (ZONE/CLOSE)/ZONE :: \z. \c. z   # 15:00 (UTC+01:00) => 2024-03-13T15:00+01:00
utc | gmt | zulu :: ZONE :: "UTC"   # 5 pm UTC => 2024-03-13T17:00
est | cdt :: ZONE :: "UTC-05:00"   # 5 pm EST => 2024-03-13T17:00
edt | ast :: ZONE :: "UTC-04:00"   # 5 pm EDT => 2024-03-13T17:00
cst | mdt :: ZONE :: "UTC-06:00"   # 5 pm CST => 2024-03-13T17:00
mst | pdt :: ZONE :: "UTC-07:00"   # 5 pm MST => 2024-03-13T17:00
pst | akdt :: ZONE :: "UTC-08:00"   # 5 pm PST => 2024-03-13T17:00
akst :: ZONE :: "UTC-09:00"   # 5 pm AKST => 2024-03-13T17:00
hst :: ZONE :: "UTC-10:00"   # 5 pm HST => 2024-03-13T17:00
bst | cet :: ZONE :: "UTC+01:00"   # 5 pm BST => 2024-03-13T17:00
cest | eet | sast :: ZONE :: "UTC+02:00"   # 5 pm CEST => 2024-03-13T17:00
eest | msk :: ZONE :: "UTC+03:00"   # 5 pm EEST => 2024-03-13T17:00
ist :: ZONE :: "UTC+05:30"   # 5 pm IST => 2024-03-13T17:00
sgt | hkt | awst :: ZONE :: "UTC+08:00"   # 5 pm SGT => 2024-03-13T17:00
jst | kst :: ZONE :: "UTC+09:00"   # 5 pm JST => 2024-03-13T17:00
aest :: ZONE :: "UTC+10:00"   # 5 pm AEST => 2024-03-13T17:00
aedt :: ZONE :: "UTC+11:00"   # 5 pm AEDT => 2024-03-13T17:00
nzst :: ZONE :: "UTC+12:00"   # 5 pm NZST => 2024-03-13T17:00
nzdt :: ZONE :: "UTC+13:00"   # 5 pm NZDT => 2024-03-13T17:00
et | eastern | [prevailing] eastern [standard|daylight|prevailing] time | {new york [city] [, new york]|ny|nyc|boston|washington [, d . c .]|atlanta|toronto|east coast} time :: ZONE :: "America/New_York"   # 5 pm ET => 2024-03-13T17:00
ct | central | [prevailing] central [standard|daylight|prevailing] time | {chicago [, illinois]|{houston|dallas} [, texas]|texas} time :: ZONE :: "America/Chicago"   # 5 pm CT => 2024-03-13T17:00
mt | mountain | mountain [standard|daylight] time | denver time :: ZONE :: "America/Denver"   # 5 pm MT => 2024-03-13T17:00
pt | pacific | [prevailing] pacific [standard|daylight|prevailing] time | {california|los angeles|san francisco|seattle|portland|west coast} time :: ZONE :: "America/Los_Angeles"   # 5 pm PT => 2024-03-13T17:00
{uk|london} time :: ZONE :: "Europe/London"   # 5 pm uk time => 2024-03-13T17:00
{paris|berlin|brussels|amsterdam|frankfurt|madrid|rome|zurich|central european [summer]} time :: ZONE :: "Europe/Paris"   # 5 pm paris time => 2024-03-13T17:00
{tokyo|japan} time :: ZONE :: "Asia/Tokyo"   # 5 pm tokyo time => 2024-03-13T17:00
{beijing|hong kong|singapore} time :: ZONE :: "UTC+08:00"   # 5 pm beijing time => 2024-03-13T17:00
{greenwich mean|[coordinated] universal} time :: ZONE :: "UTC"   # 5 pm greenwich mean time => 2024-03-13T17:00
, :: (CLOCK\CLOCK)/ZONE :: \z. \c. zoned(z, c)   # 5 p.m., New York time => 2024-03-13T17:00
local [time] | , local time | ( local time ) | {your|my|our} time | sharp :: CLOCK\CLOCK :: \c. c   # 5 pm local => 2024-03-13T17:00
