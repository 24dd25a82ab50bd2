format: ofmos-scenario/1
title: My Case
summary: A blank to make your own. Name the products, write the case, place the companies and plan the news.
rounds: 30
case: |
  ## The situation

  Think of a company that you know, and of its closest rival.

  ## The market

  Its simplest offerings are the triangles, and its most complex the pentagons. Which do customers value most today,
  and which have become ordinary?

  ## Before your first move

  1. Where on the map does the company mean to be?
  2. What must it launch, and what must it give up, to stay there?
goals:
  - Map a real company's portfolio by complexity and perceived value.
questions:
  - Where did the game behave like the company that you had in mind, and where did it not?
teaching_note: |
  ## A 75-minute plan

  | Minutes | Do |
  |---|---|
  | 0–15 | Students join, read the case and state a Focus |
  | 15–50 | Play 30 rounds |
  | 50–75 | Debrief |
