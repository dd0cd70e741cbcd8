# Times that recur.

@group set
every | each | every single | each and every | each {successive|succeeding|subsequent} :: SET/{UNIT|DUR} :: \d. every(d)   # every two weeks => P2W
every | each | every single :: SET/{NAMED|CLOCK} :: \x. every(x)   # every Monday => XXXX-WXX-1
every | each :: (SET/PART)/WEEKDAY :: \w. \p. every(within(p, w))   # every Monday morning => XXXX-WXX-1TMO
every {other|second} | alternate :: SET/N :: \u. every(times(2, u))   # every other week => P2W
every {other|second} | alternate :: SET/{WEEKDAY|WEEKEND} :: \w. on_schedule(w, every(times(2, week)))   # every other Friday => P2W
every | each :: (SET/WEEKDAY)/ORD :: \n. \w. on_schedule(w, every(times(between(n, 2, 6), week)))   # every third Monday => P3W
every | each :: (SET/UNIT)/ORD :: \n. \u. every(times(n, u))   # every third day => P3D
every | each :: (SET/AT_CLOCK)/{WEEKDAY|PART} :: \d. \c. every(within(c, d))   # every Monday at 9am => XXXX-WXX-1T09:00
{every|each} day | daily | nightly | everyday :: SET/AT_CLOCK :: \c. every(c)   # every day at 9am => XXXX-XX-XXT09:00
{every|each} {weekday|business day|working day} | weekdays :: SET/AT_CLOCK :: \c. on_schedule(within(c, workday), every(c))   # every weekday at 9:15 => XXXX-XX-XXT09:15
{every|each} day | daily | everyday :: SET\CLOCK :: \c. every(c)   # 7am every day => XXXX-XX-XXT07:00
{every|each} {weekday|business day|working day} | [on] weekdays :: SET\CLOCK :: \c. on_schedule(within(c, workday), every(c))   # 7am on weekdays => XXXX-XX-XXT07:00
every | each :: SET/WEEKDAY_AND_NUMBER :: \x. every(of_cycle(week, x))   # every Thursday 7 => XXXX-WXX-4T07:00
every | each :: (SET\ANY_CLOCK)/{WEEKDAY|PART} :: \d. \c. every(within(c, d))   # six every Friday => XXXX-WXX-5T06:00
every {other|second} | alternate :: (SET/AT_CLOCK)/WEEKDAY :: \w. \c. on_schedule(within(c, w), every(times(2, week)))   # every other Friday at noon => P2W
[of] {every|each|each and every} [succeeding|subsequent|following|successive] [calendar] month :: SET\NP :: \x. every(of_cycle(month, x))   # the 15th of each month => XXXX-XX-15
of {every|each} [calendar] month :: SET\ORD :: \n. every(day_of_month(n))   # the 1st and [15th of each month] => XXXX-XX-15
day of {every|each|each and every} [succeeding|subsequent|following|successive] [calendar] month :: SET\ORD :: \n. every(day_of_month(n))   # third day of every month => XXXX-XX-03
day of {every|each|each and every} [succeeding|subsequent|following|successive] [calendar] month :: SET\ORDINAL_DAY :: \n. every(day_of_month(n))   # the first day of each month => XXXX-XX-01
of {every|each} month :: (SET\RANK)\CYCLE :: \c. \n. on_schedule(nth(n, c, seq(month)), every(month))
{of|in} {every|each|each and every} [succeeding|subsequent|following|successive] :: ((SET\RANK)\CYCLE)/CALENDAR_UNIT :: \u. \c. \n. on_schedule(nth(n, c, seq(u)), every(u))   # the last day of each fiscal year => P1Y
of the month :: ((SET\EVERY)\RANK)\CYCLE :: \c. \n. \e. on_schedule(nth(n, c, seq(month)), every(month))   # every first Monday of the month => P1M
[of] {every|each|each and every} [succeeding|subsequent|following|successive] [calendar] year | annually :: SET\{DATE|MONTH} :: \x. every(x)   # 1 April each year => XXXX-04-01
@shift CLOCK :: AT_CLOCK :: \c. c   # every Monday 5 pm => XXXX-WXX-1T17:00
at | @ :: AT_CLOCK/ANY_CLOCK :: \c. c   # every Monday at six => XXXX-WXX-1T06:00
per :: SET/UNIT :: \u. per(u)   # per day => P1D
per annum :: SET :: every(year)   # per annum => P1Y
per diem :: SET :: per(day)   # per diem => P1D
{every|each} {weekday|working day|business day} | weekdays | m - f :: SET :: on_schedule(workday, every(day))   # every weekday => P1D
weeknights :: SET :: every(night)   # weeknights => XXXX-XX-XXTNI

@group frequency
hourly :: SET :: every(hour)   # hourly => PT1H
half [-] hourly :: SET :: every(times(30, minute))   # half hourly => PT30M
daily | everyday | every - day :: SET :: every(day)   # daily => P1D
nightly :: SET :: every(night)   # nightly => XXXX-XX-XXTNI
weekly :: SET :: every(week)   # weekly => P1W
fortnightly | bi [-] weekly | biweekly :: SET :: every(times(2, week))   # fortnightly => P2W
monthly :: SET :: every(month)   # monthly => P1M
bi - monthly | bimonthly :: SET :: every(times(2, month))   # bi-monthly => P2M
quarterly :: SET :: every(times(3, month))   # quarterly => P3M
{semi|bi} - {annual|annually} | {semi|bi}{annual|annually} | half - yearly :: SET :: every(times(6, month))   # semi-annual => P6M
annually | yearly :: SET :: every(year)   # annually => P1Y
annual :: SET :: every(year)   # annual => P1Y
biennial | biennially :: SET :: every(times(2, year))   # biennial => P2Y
triennial | triennially :: SET :: every(times(3, year))   # triennial => P3Y
semimonthly | semi - monthly :: SET :: times_per(2, every(month))   # semimonthly => P1M
semiweekly | semi - weekly :: SET :: times_per(2, every(week))   # semiweekly => P1W
[-] hourly :: COUNTED_SET\SMALL :: \n. every(times(n, hour))   # 4 hourly => PT4H
[-] weekly :: COUNTED_SET\SMALL :: \n. every(times(n, week))   # 3 weekly => P3W
[-] monthly :: COUNTED_SET\SMALL :: \n. every(times(n, month))   # 3 monthly => P3M

@group connective
every | each :: EVERY :: 1
once :: TIMES :: 1   # once a day => P1D
twice :: TIMES :: 2   # twice a day => P1D
thrice :: TIMES :: 3   # thrice a day => P1D
times | x | time :: TIMES\SMALL :: \n. n   # 3 times a day => P1D
@shift TIMES :: SET/SET :: \n. \s. times_per(n, s)   # twice daily => P1D
a | an | in a | / :: (SET\TIMES)/UNIT :: \u. \n. times_per(n, every(u))   # three times a day => P1D
- :: (SET\TIMES)/SET :: \s. \n. times_per(n, s)   # twice-daily => P1D
{several|multiple|many|a few|a couple [of]} times {a|an|per|each|every} | once or twice {a|an|per} :: SET/UNIT :: \u. every(u)   # several times a day => P1D
once in :: SET/DUR :: \d. every(d)   # once in two weeks => P2W
a | per | / | each | every :: (SET\DUR)/UNIT :: \u. \d. times_per(d, every(u))   # 3 days a week => P1W
{every year|each year|annually|yearly} {on|in} :: SET/{DATE|MONTH} :: \x. every(x)   # annually on May 5 => XXXX-05-05
{every month|each month|monthly} on :: SET/ORDINAL_DAY :: \n. every(day_of_month(n))   # every month on the 5th => XXXX-XX-05
{every week|each week|weekly} on :: SET/{WEEKDAY|PLURAL} :: \w. every(of_cycle(week, w))   # weekly on Mondays => XXXX-WXX-1
on :: (SET\CLOCK)/PLURAL :: \d. \c. every(within(c, d))   # 9 am on Mondays => XXXX-WXX-1T09:00
weekday :: SET/PLURAL :: \p. on_schedule(within(p, workday), every(p))   # weekday mornings => XXXX-XX-XXTMO

@group plural
mondays :: PLURAL :: monday   # Mondays => XXXX-WXX-1
tuesdays :: PLURAL :: tuesday   # Tuesdays => XXXX-WXX-2
wednesdays :: PLURAL :: wednesday   # Wednesdays => XXXX-WXX-3
thursdays :: PLURAL :: thursday   # Thursdays => XXXX-WXX-4
fridays :: PLURAL :: friday   # Fridays => XXXX-WXX-5
saturdays :: PLURAL :: saturday   # Saturdays => XXXX-WXX-6
sundays :: PLURAL :: sunday   # Sundays => XXXX-WXX-7
weekends | week - ends | wknds :: PLURAL :: seq(weekend)   # weekends => XXXX-WXX-WE
mornings :: PLURAL :: morning   # mornings => XXXX-XX-XXTMO
afternoons :: PLURAL :: afternoon   # afternoons => XXXX-XX-XXTAF
evenings :: PLURAL :: evening   # evenings => XXXX-XX-XXTEV
nights :: PLURAL :: night   # nights => XXXX-XX-XXTNI
summers :: PLURAL :: summer   # summers => XXXX-SU
winters :: PLURAL :: winter   # winters => XXXX-WI
christmases :: PLURAL :: date(12, 25)   # christmases => XXXX-12-25
@shift WEEKDAY :: PLURAL/PLURAL :: \w. \p. within(p, w)   # Friday nights => XXXX-WXX-5TNI
@shift PLURAL :: SET :: \x. every(x)   # Mondays => XXXX-WXX-1
@shift PLURAL :: SET/AT_CLOCK :: \d. \c. every(within(c, d))   # Fridays at 9am => XXXX-WXX-5T09:00

@group dosing
qd | q . d [.] | o . d . | q [.] day | qday | qdaily | q daily :: SET :: every(day)   # qd => P1D
bid | b . i . d [.] | bd :: SET :: times_per(2, every(day))   # bid => P1D
tid | t . i . d [.] | tds :: SET :: times_per(3, every(day))   # tid => P1D
qid | q . i . d [.] | qds :: SET :: times_per(4, every(day))   # qid => P1D
qod | q . o . d [.] :: SET :: every(times(2, day))   # qod => P2D
qhs | q . h . s [.] | nocte | q hs :: SET :: every(night)   # qhs => XXXX-XX-XXTNI
qam | q . a . m [.] | {q|every} {am|a . m .} :: SET :: every(morning)   # qam => XXXX-XX-XXTMO
qpm | q . p . m [.] | {q|every} {pm|p . m .} :: SET :: every(evening)   # qpm => XXXX-XX-XXTEV
q [.] :: SET/DUR :: \d. every(d)   # q8h => PT8H
q . :: (SET/DOTTED_UNIT)/DIGITS :: \n. \u. every(times(n, u))   # q.8.h. => PT8H
. h [.] :: DOTTED_UNIT :: hour   # q.8.h => PT8H
q [.] :: LED_NUMBER/SMALL :: \n. n   # [q4]-6h => PT4H
qweek | qwk | q {week|wk|weekly} | qweekly :: SET :: every(week)   # qweek => P1W
qmonth | q {month|monthly} :: SET :: every(month)   # qmonth => P1M
