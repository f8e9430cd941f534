<?xml version="1.0" encoding="UTF-8"?>
<!-- Below the usual weight of 50, so that a program that already owns an extension keeps it. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-itsutsu-othello">
    <comment>Othello record</comment>
    <comment xml:lang="ja">オセロの棋譜</comment>
    <glob pattern="*.ggf" weight="40"/>
    <glob pattern="*.obf" weight="40"/>
    <glob pattern="*.wtb" weight="40"/>
  </mime-type>
  <mime-type type="application/x-itsutsu-gomoku">
    <comment>Gomoku record</comment>
    <comment xml:lang="ja">五目並べの棋譜</comment>
    <glob pattern="*.psq" weight="40"/>
  </mime-type>
  <mime-type type="application/x-itsutsu-hasami">
    <comment>KIF record</comment>
    <comment xml:lang="ja">KIF 形式の棋譜</comment>
    <glob pattern="*.kif" weight="40"/>
    <glob pattern="*.kifu" weight="40"/>
  </mime-type>
  <mime-type type="application/x-itsutsu-mines">
    <comment>Minesweeper board or replay</comment>
    <comment xml:lang="ja">マインスイーパーの盤面・リプレイ</comment>
    <glob pattern="*.mbf" weight="40"/>
    <glob pattern="*.rawvf" weight="40"/>
    <glob pattern="*.avf" weight="40"/>
    <glob pattern="*.rmv" weight="40"/>
    <glob pattern="*.evf" weight="40"/>
  </mime-type>
</mime-info>
