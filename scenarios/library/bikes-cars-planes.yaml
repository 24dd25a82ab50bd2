format: ofmos-scenario/1
title: Bikes, cars and planes
summary: A transport conglomerate must show that its three divisions are worth more together than apart.
rounds: 30
case: |
  ## The letter

  The letter from Ashgrove Partners runs to four pages, and its argument fits in a line: *a company that makes bicycles,
  cars and aircraft is three companies with one expensive head office.* Ashgrove holds seven percent of your shares and
  wants the group broken up. Your board has refused, and has asked you to prove it right.

  The group grew the way its rivals did. A workshop that could braze a bicycle frame learned to weld a chassis; a firm
  that could build an engine was asked, in wartime, to put wings on it. Nobody chose the portfolio. It accumulated.

  ## Three businesses

  | Division | Lines you can field | Buyers | A year's earnings, top to bottom of the market |
  |---|---|---|---|
  | Bikes | 9 | millions of riders | $3M to $1M |
  | Cars | 6 | households and fleets | $6M to $4M |
  | Planes | 3 | a few dozen airlines | $9M to $7M |

  Each division has a line at the top, middle and bottom of its market. All three age alike: a model earns, buyers grow
  used to it, rivals match it, and next year it is worth a little less. A new model costs one year's earnings at the
  level where it enters. Launched on top of a competitor's, it makes theirs look dated overnight.

  ## What a head office is for

  The head of aircraft agrees with Ashgrove, privately. A year of your attention earns three times as much with her as
  with the best of bikes, and she sees no reason why you should spend it anywhere else. But all three of her programmes
  are already in the market, and when they are spent she has nothing to follow them.

  The head of bikes makes the opposite case. His lines are cheap, he has six more ready, and the most advanced of them
  share motors and suppliers with the simplest cars. Three lines that sit side by side, in one division or across a
  border, earn a synergy that none would earn alone. That, he says, is the only answer to the letter.

  You can attend to one business a year, and events usually choose which. The rival group has had the same letter.

  ## Before your first move

  1. Which division is the core, and what are the other two for?
  2. Where on the map could a line of three cross from one division into the next?
  3. What share of your earnings must come from synergies for Ashgrove to be wrong?
skin:
  shapes:
    T: {name: bike, plural: bikes, icon: bike}
    S: {name: car, plural: cars, icon: car}
    P: {name: plane, plural: planes, icon: plane}
  axes: {complexity: Engineering complexity, value: Perceived value}
  areas: {T3: Racing bikes, T2: Commuter bikes, T1: Basic bikes, S3: Luxury cars, S2: Family cars, S1: Economy cars,
          P3: Long-haul jets, P2: Regional jets, P1: Cargo planes}
goals:
  - State when businesses are worth more under one owner, and test the claim with figures.
  - Treat management's attention, not only capital, as the scarce resource.
questions:
  - What share of your earnings came from synergies? Does it answer the letter?
  - Which division had most of your turns? Was that your plan, or the dice's?
  - Did you ever give up a year's earnings to line products up? Did it pay?
  - What did your company become once its planes were gone?
teaching_note: |
  ## What it teaches

  Corporate scope. The rules are those of the abstract game, with familiar things on the board, so it also suits a first
  class. The activist's letter gives the debrief a yes-or-no question that each team can answer from its own figures.

  ## A 75-minute plan

  | Minutes | Do |
  |---|---|
  | 0–12 | Students join and read. Ask the room “Break it up?” and keep the count |
  | 12–15 | Teams state a Focus and the share of synergies that would refute the letter |
  | 15–50 | Play 30 rounds |
  | 50–68 | Rank teams by synergies, then by cash. Discuss where the two orders differ |
  | 68–75 | Ask “Break it up?” again, and hear from those who changed sides |

  ## What to watch for

  A synergy is paid once, for a new grouping, so it rewards continual coordination and not mere ownership. Ask which
  lines crossed a division's border: the others would have been earned by the divisions alone, and are no argument
  for the group. Then name what the game leaves out: a head office here costs nothing.
