# Phrases that are certainly no time expressions, and block the candidates inside them.

@group non-time
@block NON_TIME   # won Sunday [3]-1 => none

# Scores. Hours rise or run past noon, as "2-3" and "9-5" do; "3-1", "2-2" and "8-0" do neither.
- :: (NON_TIME\DIGITS)/DIGITS :: \b. \a. between(b, 0, between(a, 0, 6))   # won at [3]-1 => none
- :: (NON_TIME\DIGITS)/DIGITS :: \b. \a. between(b, 0, 0)   # won at [8]-0 => none

# Ages.
[-] old | [-] olds | of age | {or|and} {older|younger} :: NON_TIME\SPAN :: \d. 0   # a [56-year]-old man => none
aged | age | ages | age of | ages of :: NON_TIME/SPAN :: \d. 0   # aged [9 months] => none
age {:|is|was} | younger than :: NON_TIME/SPAN :: \d. 0   # Age: [47 years] => none
aged [between|from] | ages [of] :: (NON_TIME/SPAN)/AGE_RANGE_START :: \x. \d. 0   # ages 6 months to [5 years] => none
- | to | and | through :: AGE_RANGE_START\{SMALL|DUR} :: \x. 0   # aged between 3 and [9 months] => none
{his|her|their|my|your} [early|mid [-]|late] :: NON_TIME/AGE_DECADE :: \n. 0   # in his late [50s] => none
~s | ' s :: AGE_DECADE\TWO_DIGITS :: \n. n   # in her [40s] => none
twenties | thirties | forties | fifties | sixties | seventies | eighties | nineties :: AGE_DECADE :: 0   # in their [thirties] => none

# Numbers of things. A number with a letter is a panel of a figure, or a page of an appendix.
{figure|figures|fig [.]|figs [.]|table|tables|panel|scheme|compound|exhibit|appendix|annex} :: NON_TIME/{C|LETTERED} :: \n. 0   # Figure [3a] => none
app . | cert . :: NON_TIME/LETTERED :: \n. 0   # Pet. App. [7a] => none
{section|sections|sec .|§|§ §|rule|article|art .|paragraph|para .|¶|clause|chapter|item|form|page|pages|p .|pp .|line|footnote} :: NON_TIME/{C|LETTERED} :: \n. 0   # Section [1983] => none
{room|rm [.]|suite|ste [.]|apt [.]|apartment|flight|route|gate|box|ext [.]|extension|no .|nos .|pr|rfc|iso|pep|invoice|ticket} :: NON_TIME/{C|LETTERED} :: \n. 0   # Room [1930] => none
asu | asc | sop | eitf | rev . {proc|rul} . | {asu|docket|case} no . :: NON_TIME/C :: \n. 0   # ASU [2022] => none
~a | ~p | ~d | ~h | ~m | ~s :: LETTERED\DIGITS :: \n. n   # Table [7p] => none
~- :: (NON_TIME\NON_TIME)/C :: \n. \x. 0   # pp. 1901-[1910] => none
sections | § § | pages | pp . | rooms | suites :: NUMBER_LIST/C :: \n. 0   # sections 1981 and [1983] => none
, | and | , and :: (NUMBER_LIST\NUMBER_LIST)/C :: \n. \x. 0   # §§ 1981, [1983] and 1985 => none
{panels|step|steps|seat|seats|row|lane|grade|stage|type} :: NON_TIME/LETTERED :: \n. 0   # step [4a] => none

# Amounts.
the {low|high|upper|lower} [-] :: NON_TIME/{AGE_DECADE|VALUE_RANGE} :: \n. 0   # in the upper [70s] => none
~s | ' s :: VALUE_RANGE\THREE_DIGITS :: \n. n   # in the low [200s] => none
mg | mcg | ml | kg | km | mw | mwh | kw | rpm | mb | gb :: NON_TIME\C :: \n. 0   # [2000] mg => none

# Abbreviations that are units only after a number, idioms and greetings.
sec | secs | min | mn | hr | yr | wk | mth | qtr :: NON_TIME :: 0   # the [SEC] => none
up [-] to [-] date | day - to - day | second [-] hand | et {seq|al} | good {morning|afternoon|evening|night} :: NON_TIME :: 0   # up [to date] => none
@block TENS before - {one|two|three|four|five|six|seven|eight|nine|first|second|third|fourth|fifth}   # [thirty]-six minutes => none
between the hours of :: NON_TIME :: 0   # between [the hours] of 7 and 9 => none
may :: MODAL :: 0   # they [may] go => none
@block MODAL after i | we | you | he | she | they | who | which   # we [may] go => none
@block MODAL before be   # it [may] be => none
# A comparison states a length, so "two weeks earlier" is no point in "two weeks earlier than usual".
{earlier|later} than :: NON_TIME :: 0   # [two weeks earlier] than usual => not 2024-02-28
