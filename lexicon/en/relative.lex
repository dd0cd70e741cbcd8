# Times that count from the document time (`dct`), or from a reference time that the resolver chooses (`ref_time`).

@group deictic
today | tdy | to - day | todays | 2 ~day :: RELATIVE :: this(seq(day), dct)   # today => 2024-03-13
yesterday | yday | yest | ystd | yesterdays | yesturday | yesterdy :: RELATIVE :: previous(seq(day), dct)   # yesterday => 2024-03-12
tomorrow | tmrw | tmr | tmw | tmrow | tomo | tomoz | tomorow | tommorow | tommorrow | tomorrows | tomolo | tmrrw | tomm | 2 {moro|morrow|mrw|moz} :: RELATIVE :: next(seq(day), dct)   # tomorrow => 2024-03-14
tonight | tonite | 2 {nite|night} | tnite | tonights :: RELATIVE :: this(night, dct)   # tonight => 2024-03-13TNI
last {night|nite|nights} :: RELATIVE :: previous(night, dct)   # last nights => 2024-03-12TNI
[the] night before last :: RELATIVE :: previous(night, previous(seq(day), dct))
overmorrow | day after next :: RELATIVE :: shift(dct, times(2, day), day)   # overmorrow => 2024-03-15
the morrow :: RELATIVE :: next(seq(day), ref_time)   # the morrow => 2024-03-14
yesternight :: RELATIVE :: previous(night, dct)   # yesternight => 2024-03-12TNI
day after :: OFFSET/RELATIVE :: \x. counted_from(locate(of_unit(day, x)), day)   # day after tomorrow => 2024-03-15
day before :: OFFSET/RELATIVE :: \x. counted_from(locate(of_unit(day, x)), times(-1, day))   # day before yesterday => 2024-03-11
week after next :: RELATIVE :: next(seq(week), next(seq(week), dct))   # week after next => 2024-W13
week before last :: RELATIVE :: previous(seq(week), previous(seq(week), dct))   # week before last => 2024-W09
# Without the apostrophe.
this mornings :: RELATIVE :: this(morning, dct)   # this mornings => 2024-03-13TMO
this years :: RELATIVE :: this(seq(year), dct)   # this years => 2024
this weeks :: RELATIVE :: this(seq(week), dct)   # this weeks => 2024-W11

@group relative
this | [the] current | the present | the then [-] current :: RELATIVE/UNIT :: \u. this(seq(u), dct)   # this week => 2024-W11
that | {the|that|this} same | that very | the very same :: RELATIVE/UNIT :: \u. this(seq(u), ref_time)   # that year => 2024
next | nxt | [the|this] {coming|upcoming} :: RELATIVE/CALENDAR_UNIT :: \u. next(seq(u), dct)   # next month => 2024-04
[the] following | the {next|very next|subsequent|ensuing} | the [next|immediately] succeeding | the {next|immediately} following :: RELATIVE/UNIT :: \u. next(seq(u), ref_time)   # following week => 2024-W12
last | this past | the latest :: RELATIVE/CALENDAR_UNIT :: \u. previous(seq(u), dct)   # last year => 2023
the {last|past} :: RELATIVE/CALENDAR_UNIT :: \u. previous(seq(u), ref_time)   # the past month => 2024-02
[the] {previous|preceding|prior} | the {immediately|next} {preceding|prior} :: RELATIVE/UNIT :: \u. previous(seq(u), ref_time)   # the previous day => 2024-03-12
after next :: RELATIVE\AMOUNT :: \u. next(seq(u), next(seq(u), dct))   # the year after next => 2026
before last :: RELATIVE\AMOUNT :: \u. previous(seq(u), previous(seq(u), dct))   # the year before last => 2022
after next :: RELATIVE\NAMED :: \x. following(x, following(x, dct))   # Friday after next => 2024-03-22
before last :: RELATIVE\NAMED :: \x. preceding(x, preceding(x, dct))   # Friday before last => 2024-03-01

# People disagree on "next Friday" and "this summer", so each has several readings.
this :: RELATIVE/NAMED :: \x. this(x, dct)   # this evening => 2024-03-13TEV
this :: RELATIVE/{WEEKDAY|WEEKEND|MONTH|SEASON|HOLIDAY} :: \x. nearest_forward(x, dct)   # this Monday => 2024-03-18
this :: RELATIVE/{WEEKDAY|WEEKEND|MONTH|SEASON|HOLIDAY} :: \x. nearest_backward(x, dct)   # this Friday => 2024-03-08
that | {the|that} same :: RELATIVE/NAMED :: \x. this(x, ref_time)   # that evening => 2024-03-13TEV
next | nxt :: RELATIVE/{WEEKDAY|WEEKEND|MONTH|SEASON} :: \x. next(x, dct)   # next Friday => 2024-03-22
next | nxt :: RELATIVE/NAMED :: \x. following(x, dct)   # next Friday => 2024-03-15
[the] following | the next :: RELATIVE/{WEEKDAY|WEEKEND|MONTH|SEASON|PART} :: \x. next(x, ref_time)   # following Friday => 2024-03-22
next :: RELATIVE/PART :: \x. next(x, ref_time)   # next evening => 2024-03-14TEV
[the] following | the next :: RELATIVE/NAMED :: \x. following(x, ref_time)   # following Friday => 2024-03-15
[the|this] {coming|upcoming} | this next :: RELATIVE/NAMED :: \x. following(x, dct)   # the coming weekend => 2024-W11-WE
last :: RELATIVE/{WEEKDAY|WEEKEND|MONTH|SEASON|PART} :: \x. previous(x, dct)   # last Monday => 2024-03-04
last :: RELATIVE/NAMED :: \x. preceding(x, dct)   # last Christmas => 2023-12-25
[the] {previous|preceding|prior} :: RELATIVE/{WEEKDAY|WEEKEND|MONTH|SEASON|PART} :: \x. previous(x, ref_time)   # previous Monday => 2024-03-04
the last | [the] {previous|preceding|prior} :: RELATIVE/NAMED :: \x. preceding(x, ref_time)   # previous Christmas => 2023-12-25
[the|this] past | this last :: RELATIVE/NAMED :: \x. preceding(x, dct)   # this past Wednesday => 2024-03-06
{this|next|last} [coming|past] :: DATED_WEEKDAY/WEEKDAY :: \w. w   # this Friday 8 March => 2024-03-08
this :: WEEKDAY_AND_NUMBER/WEEKDAY_AND_NUMBER :: \x. nearest_forward(of_cycle(week, x), dct)   # this Friday 9 => 2024-03-15T09:00
next :: WEEKDAY_AND_NUMBER/WEEKDAY_AND_NUMBER :: \x. next(of_cycle(week, x), dct)   # next Tuesday 9 => 2024-03-19T09:00
[the] {next|following} {business|working} day | [the] {next|following|next succeeding|next following|immediately following} {{business|trading|banking} day|weekday|workday} :: RELATIVE :: following(business(workday), ref_time)   # next business day => 2024-03-14
[the] {previous|preceding} {business|working} day | [the] {previous|prior|[immediately|next] preceding} {business|trading|banking} day :: RELATIVE :: preceding(business(workday), ref_time)   # previous business day => 2024-03-12
week :: RELATIVE\WEEKDAY :: \w. shift(following(w, dct), week, day)   # Friday week => 2024-03-22
fortnight :: RELATIVE\WEEKDAY :: \w. shift(following(w, dct), times(2, week), day)   # Friday fortnight => 2024-03-29
the :: DEFINITE_NAME/{WEEKDAY|WEEKEND|SEASON|PART} :: \x. x   # [the Friday before], => 2024-03-08
before :: LOOSE_DATE\DEFINITE_NAME :: \x. preceding(x, ref_time)   # [the summer before], => 2023-SU
after :: LOOSE_DATE\DEFINITE_NAME :: \x. following(x, ref_time)   # [the Monday after], => 2024-03-18
next :: LOOSE_DATE\{WEEKDAY|MONTH|DATE} :: \x. following(x, dct)   # [Tuesday next], => 2024-03-19
last :: LOOSE_DATE\{WEEKDAY|MONTH|DATE} :: \x. preceding(x, dct)   # [22 November last], => 2023-11-22

# A weekday that counts from a day.
after | following :: AFTER_DAY/NP :: \x. of_unit(day, x)   # the Monday after Easter 2024 => 2024-04-01
on or after :: AFTER_DAY/NP :: \x. moved(of_unit(day, x), times(-1, day))   # the first Monday on or after 6 May 2024 => 2024-05-06
from {now|today} :: AFTER_DAY :: this(seq(day), dct)   # the second Tuesday from now => 2024-03-26
before | preceding | prior to :: BEFORE_DAY/NP :: \x. of_unit(day, x)   # the Friday before Christmas 2024 => 2024-12-20
the :: (RELATIVE/AFTER_DAY)/{WEEKDAY|WEEKEND} :: \w. \x. following(w, locate(x))   # the weekend after Easter 2024 => 2024-W14-WE
the | the last :: (RELATIVE/BEFORE_DAY)/{WEEKDAY|WEEKEND} :: \w. \x. preceding(w, locate(x))   # the last Friday before 1 May 2024 => 2024-04-26
@shift RANK :: (RELATIVE/AFTER_DAY)/WEEKDAY :: \n. \w. \x. moved(following(w, locate(x)), times(plus(between(n, 1, 53), -1), week))   # the second Saturday after Easter 2024 => 2024-04-13
@shift RANK :: (RELATIVE/BEFORE_DAY)/WEEKDAY :: \n. \w. \x. moved(preceding(w, locate(x)), times(plus(1, times(-1, between(n, 1, 53))), week))   # the second Sunday before Christmas 2024 => 2024-12-15
nearest [to] | closest to :: (RELATIVE\WEEKDAY)/NP :: \x. \w. nearest_forward(w, counted_from(locate(of_unit(day, x)), times(-3, day)))   # Monday nearest 2 October 2024 => 2024-09-30
[the] eve of :: OFFSET/NP :: \x. counted_from(locate(of_unit(day, x)), times(-1, day))   # the eve of 1 May 2024 => 2024-04-30

@group definite
the :: RELATIVE/CALENDAR_UNIT :: \u. this(seq(u), ref_time)   # the year => 2024
the day :: RELATIVE :: this(seq(day), ref_time)   # the day => 2024-03-13
the day :: RELATIVE :: unknown_time   # the day => XXXX-XX-XX
next day :: RELATIVE :: next(seq(day), ref_time)   # next day => 2024-03-14
the full :: RELATIVE/CALENDAR_UNIT :: \u. this(seq(u), ref_time)   # the full month => 2024-03
the [latest] quarter | the latest period | this quarter :: RELATIVE :: previous(seq(quarter), ref_time)   # the quarter => 2023-Q4
the latest period | this quarter :: RELATIVE :: this(seq(quarter), ref_time)   # the latest period => 2024-Q1
{this|that|the same} {time|date|point|period} | this day :: MODIFIED :: ref_time   # this time => 2024-03-13T10:00
{that|the same|such} date :: RELATIVE :: this(seq(day), ref_time)   # that date => 2024-03-13
quarter [-] end | eoq :: MODIFIED :: late(this(seq(quarter), ref_time))   # quarter end => 2024-Q1
year [-] end :: MODIFIED/YEAR :: \y. late(y)   # year-end 2000 => 2000
year [-] to [-] date | ytd :: MODIFIED :: this(seq(year), dct)   # year to date => 2024
the new year :: RELATIVE :: next(seq(year), ref_time)   # the new year => 2025
the new year :: RELATIVE :: this(seq(year), ref_time)   # the new year => 2024
the first of the year :: NP :: date(1, 1)   # the first of the year => 2024-01-01
{year|year ' s} [-] end | yearend | eoy :: MODIFIED :: late(this(seq(year), ref_time))   # year end => 2024
year [-] end :: MODIFIED :: this(date(12, 31), ref_time)   # year end => 2024-12-31
the week :: RELATIVE :: previous(seq(week), dct)   # the week => 2024-W10
[the] past decade :: RELATIVE :: this(seq(decade), dct)   # past decade => 202
{month|month ' s} [-] end | eom :: MODIFIED :: late(this(seq(month), ref_time))   # month end => 2024-03
{week ' s} end | eow :: MODIFIED :: late(this(seq(week), ref_time))   # week's end => 2024-W11
[the] eod | cob | close of business :: MODIFIED :: late(this(seq(day), ref_time))   # eod => 2024-03-13
mid [-] year :: MODIFIED :: mid(this(seq(year), ref_time))   # mid year => 2024
mid [-] century :: MODIFIED :: mid(this(seq(century), ref_time))   # mid century => 20
mid [-] month :: MODIFIED :: mid(this(seq(month), ref_time))   # mid month => 2024-03
mid [-] week | midweek :: MODIFIED :: mid(this(seq(week), ref_time))   # mid week => 2024-W11
[the] turn of the year :: MODIFIED :: late(this(seq(year), ref_time))   # turn of the year => 2024
[the] turn of the year :: MODIFIED :: late(previous(seq(year), ref_time))   # turn of the year => 2023
[the] turn of the {century|millennium} :: MODIFIED :: about(nth(2000, seq(year)))   # the turn of the century => 2000
[the] turn of the century :: MODIFIED :: about(nth(1900, seq(year)))   # the turn of the century => 1900
all :: MODIFIED/{PART|SEASON} :: \x. x   # all night => 2024-03-13TNI

@group offset
ago | back | . ago :: OFFSET\SPAN :: \d. shift(dct, times(-1, d), temp_d)   # three days ago => 2024-03-10
earlier | before | previously | prior | beforehand | before that :: OFFSET\AMOUNT :: \d. earlier(ref_time, d)   # a year earlier => 2023-03
later | after | afterwards | afterward | thereafter | hence | after that | following :: OFFSET\AMOUNT :: \d. later(ref_time, d)   # two days later => 2024-03-15
from now | [' [s]] time | {in|into} the future :: OFFSET\SPAN :: \d. later(dct, d)   # five minutes from now => 2024-03-13T10:05
on :: LOOSE_OFFSET\SPAN :: \d. later(ref_time, d)   # [two days on], => 2024-03-15
ago | back :: (RELATIVE\SMALL)\PLURAL :: \x. \n. moved(preceding(x, dct), times(plus(1, times(-1, n)), cycle(x)))   # two Fridays ago => 2024-03-01
later :: (RELATIVE\SMALL)\PLURAL :: \x. \n. moved(following(x, ref_time), times(plus(n, -1), cycle(x)))   # two summers later => 2025-SU
from now :: (RELATIVE\SMALL)\PLURAL :: \x. \n. moved(following(x, dct), times(plus(n, -1), cycle(x)))   # 3 Fridays from now => 2024-03-29
hence :: (RELATIVE\SMALL)\PLURAL :: \x. \n. moved(following(x, dct), times(plus(n, -1), cycle(x)))   # two Sundays hence => 2024-03-24
down the {road|line} :: OFFSET\SPAN :: \d. later(dct, d)   # two months down the road => 2024-05
+ :: (SIGNED_OFFSET/N)/DIGITS :: \n. \u. later(ref_time, times(n, u))   # [+1 day] => 2024-03-14
after | following :: (OFFSET\AMOUNT)/NP :: \x. \d. counted_from(locate(x), d)   # two days after March => 2024-03-XX
from :: (OFFSET\AMOUNT)/NP :: \x. \d. counted_from(locate(x), d)   # a week from tomorrow => 2024-03-21
before | prior to | ahead of | preceding | in advance of :: (OFFSET\AMOUNT)/NP :: \x. \d. counted_from(locate(x), times(-1, d))   # two days before March => 2024-03-XX
ago :: (RELATIVE\DUR)/RELATIVE :: \x. \d. counted_from(locate(of_unit(day, x)), times(-1, d))   # a year ago today => 2023-03-13
ago :: (RELATIVE\DUR)/RELATIVE :: \x. \d. shift(locate(of_unit(month, x)), times(-1, of_unit(year, d)), month)   # ten years ago last month => 2014-02
ago :: (RELATIVE\DUR)/RELATIVE :: \x. \d. shift(locate(of_unit(week, x)), times(-1, of_unit(year, d)), week)   # ten years ago last week => 2014-W10
ago [last|on] :: (RELATIVE\DUR)/WEEKDAY :: \w. \d. shift(nearest_backward(w, dct), times(-1, of_unit(week, d)), day)   # a week ago Sunday => 2024-03-03
{a week|one week} on :: RELATIVE/WEEKDAY :: \w. counted_from(following(w, dct), week)   # a week on Monday => 2024-03-25
{two weeks|a fortnight} on :: RELATIVE/WEEKDAY :: \w. counted_from(following(w, dct), times(2, week))   # a fortnight on Friday => 2024-03-29
{two weeks|a fortnight} today :: RELATIVE :: shift(dct, times(2, week), day)   # two weeks today => 2024-03-27
{a|one} week today :: RELATIVE :: counted_from(dct, week)   # a week today => 2024-03-20
{a|one} week tomorrow :: RELATIVE :: counted_from(dct, times(8, day))   # a week tomorrow => 2024-03-21
today week :: RELATIVE :: counted_from(dct, week)   # today week => 2024-03-20
tomorrow week :: RELATIVE :: counted_from(dct, times(8, day))   # tomorrow week => 2024-03-21
{this|[the] same} day next :: RELATIVE/CALENDAR_UNIT :: \u. shift(dct, u, day)   # same day next week => 2024-03-20
{this|[the] same} day last :: RELATIVE/CALENDAR_UNIT :: \u. shift(dct, times(-1, u), day)   # this day last year => 2023-03-13
the week {before|prior to} :: NP/{DATE|FULL_DATE} :: \d. enclosing(week, moved(d, times(-1, week)))   # the week before 15 May 2024 => 2024-W19
the week {after|following} :: NP/{DATE|FULL_DATE} :: \d. enclosing(week, moved(d, week))   # the week after 15 May 2024 => 2024-W21
the :: AMOUNT/UNIT :: \u. u   # the month after next => 2024-05
{the|a} night before :: RELATIVE :: previous(night, ref_time)   # the night before => 2024-03-12TNI
the morning after :: RELATIVE :: next(morning, ref_time)   # the morning after => 2024-03-14TMO
@shift WEEKDAY :: NP/OFFSET :: \w. \x. within(w, enclosing(week, x))   # Friday 15 days from now => 2024-03-29
, :: (NP\WEEKDAY)/OFFSET :: \x. \w. within(w, enclosing(week, x))   # Friday, 15 days from now => 2024-03-29
in :: (NP\{MONTH|SEASON|DATE})/DUR :: \d. \x. within(x, shift(dct, of_unit(year, d), year))   # Christmas in two years => 2026-12-25
this time :: RELATIVE/RELATIVE :: \x. x   # this time last year => 2023
ago | earlier | before :: REF\SPAN :: \d. vaguely(past, d)   # several years ago => PAST_REF
later | from now :: REF\SPAN :: \d. vaguely(future, d)   # several years later => FUTURE_REF

# Company reports compare a quarter with the same one a year before.
a year {ago|earlier} | last year [' s quarter] | year - {ago|earlier} :: MODIFIED :: counted_from(of_unit(quarter, ref_time), times(-1, year))
a year {ago|earlier} | year - {ago|earlier} :: MODIFIED :: previous(seq(quarter), shift(dct, times(-1, year), day))   # a year ago => 2022-Q4
year - {ago|earlier} :: RELATIVE :: previous(seq(year), dct)   # year-ago => 2023
{a year|year -} ago :: MODIFIED :: counted_from(of_unit(month, ref_time), times(-1, year))
[the] [comparable|same] {year|prior} [-] {ago|earlier|year} {quarter|period} :: RELATIVE :: shift(ref_time, times(-1, year), quarter)   # year ago quarter => 2023-Q1
the [same|corresponding|comparable] {quarter|period} [of] {last year|a year ago|a year earlier} :: RELATIVE :: shift(ref_time, times(-1, year), quarter)   # the quarter last year => 2023-Q1
the {same|corresponding|comparable} {month|period} [of] {last year|a year ago|a year earlier} :: RELATIVE :: shift(ref_time, times(-1, year), month)   # the same month last year => 2023-03
the {same|corresponding|comparable} period [of] last year :: RELATIVE :: previous(seq(year), dct)   # the same period last year => 2023
[the] [comparable|same] {year|prior} [-] {ago|earlier|year} {quarter|period} :: RELATIVE :: previous(seq(quarter), shift(dct, times(-1, year), day))   # year ago quarter => 2022-Q4
the [same|corresponding|comparable] {quarter|period} [of] {last year|a year ago|a year earlier} :: RELATIVE :: previous(seq(quarter), shift(dct, times(-1, year), day))   # the quarter last year => 2022-Q4
year - {ago|earlier} :: RELATIVE/NAMED :: \x. previous(x, ref_time)   # year-ago Friday => 2024-03-08
year - {ago|earlier} :: DUR/DUR :: \d. d   # year-ago two weeks => P2W
quarter | period :: NP\YEAR :: \y. within(same(seq(quarter), ref_time), y)   # the 1988 quarter => 1988-Q1
quarter | period :: NP\YEAR :: \y. within(same(seq(quarter), previous(seq(quarter), dct)), y)   # 2019 quarter => 2019-Q4

# Days counted from an event, as in case reports. The date stays unknown unless the document dates the event.
@group counted-day
@shift {SMALL|THREE_DIGITS} :: SERIAL :: \n. n   # POD 3 => 2024-03-04
\# | number | no . | + :: SERIAL/SMALL :: \n. n   # POD # 3 => 2024-03-04
{postoperative|post - operative|post operative|post - op|post op|postop|postsurgical|post - surgical|post - surgery} {day|days} | pod [-] | p . o . d . :: ANCHORED_DAY/SERIAL :: \n. shift(anchor("surgery"), times(n, day), day)   # postoperative day 3 => 2024-03-04
{postoperative|post - operative|post operative|post - op|post op|postop|postsurgical} {day|days} | pod | day {postoperatively|post - op|post op|postop} :: ANCHORED_DAY\ORD :: \n. shift(anchor("surgery"), times(n, day), day)   # third postoperative day => 2024-03-04
{postoperatively|post - operatively|post - op|post op|postop|after surgery} :: ANCHORED_DAY\DAY_COUNT :: \n. shift(anchor("surgery"), times(n, day), day)   # day 4 postoperatively => 2024-03-05
po day :: ANCHORED_DAY/SERIAL :: \n. shift(anchor("surgery"), times(n, day), day)   # PO day 3 => 2024-03-04
post [-] {surgery|operation} :: ANCHORED_DAY\DAY_COUNT :: \n. shift(anchor("surgery"), times(n, day), day)   # day 3 post-surgery => 2024-03-04
{hospital|hospitalization|hospitalisation|admission|inpatient} {day|days} | hd | hod :: ANCHORED_DAY/SERIAL :: \n. shift(anchor("admission"), times(plus(n, -1), day), day)   # hospital day 3 => 2024-03-03
{hospital|hospitalization|inpatient} {day|days} :: ANCHORED_DAY\ORD :: \n. shift(anchor("admission"), times(plus(n, -1), day), day)   # third hospital day => 2024-03-03
of [the|his|her] {admission|hospitalization|hospitalisation|hospital stay} :: ANCHORED_DAY\DAY_COUNT :: \n. shift(anchor("admission"), times(plus(n, -1), day), day)   # day 4 of admission => 2024-03-04
{postpartum|post - partum} day | ppd \# :: ANCHORED_DAY/SERIAL :: \n. shift(anchor("delivery"), times(n, day), day)   # postpartum day 3 => 2024-03-04
{postpartum|post - partum} day :: ANCHORED_DAY\ORD :: \n. shift(anchor("delivery"), times(n, day), day)   # third postpartum day => 2024-03-04
the :: ANCHORED_DAY/ANCHORED_DAY :: \x. x   # the third postoperative day => 2024-03-04
{postoperative|post - operative} :: (ANCHORED_DAY\ORD)/PART :: \p. \n. within(p, shift(anchor("surgery"), times(n, day), day))   # the first postoperative morning => 2024-03-02TMO
day :: DAY_COUNT/SERIAL :: \n. n   # [day 3] to 4 weeks => 2024-03-15
day | days :: DAY_COUNT\ORD :: \n. n   # third day => 2024-03-15
the :: DAY_COUNT/DAY_COUNT :: \n. n   # [the day 4] to 4 weeks => 2024-03-16
@shift DAY_COUNT :: MODIFIED :: \n. shift(ref_time, times(plus(n, -1), day), day)   # the third day => 2024-03-15
@shift DAY_COUNT :: MODIFIED :: \n. unknown_time   # day 4 => XXXX-XX-XX
[study|gestational] week :: MODIFIED/SMALL :: \n. this(seq(week), unknown_time)   # week 3 => XXXX-WXX
@shift ORD :: LENGTH/UNIT :: \n. \u. u   # third week => P1W
the :: (LENGTH/UNIT)/ORD :: \n. \u. u   # the second week => P1W

@group modifier
early [in|on] | earlier [in|on] | [the] [very] {beginning|start} of | the {early|first} part of :: MODIFIED/NP :: \x. early(x)   # early next month => 2024-04
mid [-] | [the] middle of :: MODIFIED/NP :: \x. mid(x)   # mid-April 2016 => 2016-04
late [in|on|-] | later [in|on] | [the] [very] {end|close} of | end - | the {latter|later|last} part of :: MODIFIED/NP :: \x. late(x)   # the end of May => 2024-05
[the] end of | end - of - :: MODIFIED/UNIT :: \u. late(this(seq(u), ref_time))   # end of day => 2024-03-13
[the] {beginning|start} of :: MODIFIED/CALENDAR_UNIT :: \u. early(this(seq(u), ref_time))   # start of month => 2024-03
[the] first half of :: MODIFIED/NP :: \x. early(not_of_unit(year, x))   # the first half of March => 2024-03
[the] {second|latter|last|back} half of :: MODIFIED/NP :: \x. late(not_of_unit(year, x))   # second half of March => 2024-03
{eod|cob|close of {business|play}|end of [the] day|end of business} [on] :: MODIFIED/NP :: \x. late(of_unit(day, x))   # EOD Friday => 2024-03-15
eod | cob :: MODIFIED\NP :: \x. late(of_unit(day, x))   # Friday eod => 2024-03-15
{late|later} in the day [on] | the {latter|later|last} part of the day [on] :: MODIFIED/NP :: \x. late(of_unit(day, x))   # later in the day on Friday => 2024-03-15
the early [-] | early - :: MODIFIED/NP :: \x. early(x)   # the early 1990s => 199
the mid [-] | [the] {early|mid} [-] to [-] {mid|late} [-] :: MODIFIED/NP :: \x. mid(x)   # the mid March => 2024-03
the late [-] :: MODIFIED/NP :: \x. late(x)   # the late March => 2024-03
circa | {c|ca} . :: MODIFIED/YEAR :: \x. about(x)   # circa 1850 => 1850
around | approximately | sometime | some time :: MODIFIED/NP :: \x. about(x)   # around March => 2024-03
first thing [on] :: NP/NP :: \x. within(morning, x)   # first thing tomorrow => 2024-03-14TMO
the {rest|remainder} of :: MODIFIED/NP :: \x. late(x)   # the rest of March => 2024-03
rest of :: MODIFIED/RELATIVE :: \x. late(x)   # rest of the week => 2024-W11
or {later|after} | and beyond :: MODIFIED\NP :: \x. or_after(x)   # March or later => 2024-03
or {earlier|before} :: MODIFIED\NP :: \x. or_before(x)   # March or earlier => 2024-03
