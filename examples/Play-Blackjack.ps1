<#
.SYNOPSIS
Plays Blackjack at the house table of `cutcard serve`, over its named pipe.

.EXAMPLE
./Play-Blackjack.ps1 -Name Ann

.EXAMPLE
./Play-Blackjack.ps1 -Rounds 10
Plays ten rounds by itself, drawing to 17 as the dealer does.
#>
param(
    [string] $Name = [Environment]::UserName,
    [string] $Pipe = 'BlackJack',
    [string] $Computer = '.',
    [int] $Rounds = 0
)
$ErrorActionPreference = 'Stop'

$stream = [IO.Pipes.NamedPipeClientStream]::new($Computer, $Pipe, 'InOut')
try {
    $stream.Connect(5000)
} catch {
    [Console]::Error.WriteLine("Nothing answers on the pipe '$Pipe'. Is cutcard serve running?")
    exit 2
}

try {
    $reader = [IO.StreamReader]::new($stream)
    $writer = [IO.StreamWriter]::new($stream)
    $writer.AutoFlush = $true
    $writer.WriteLine($Name)

    $played = 0
    $total = 0
    while ($null -ne ($line = $reader.ReadLine())) {
        switch -CaseSensitive -Regex ($line) {
            '^YOURMOVE$' {
                $move = if (-not $Rounds) { Read-Host 'Move' } elseif ($total -lt 17) { 'H' } else { 'S' }
                $writer.WriteLine($move)
                break
            }
            '^ROUNDOVER$' { $played++; break }
            '^NEWDEAL$' {
                $again = if ($Rounds) { $played -lt $Rounds } else { (Read-Host 'Again? [Y/n]') -notmatch '^[nq]' }
                $writer.WriteLine($(if ($again) { 'NEWDEAL' } else { 'EXIT' }))
                break
            }
            '^You (have|draw) .*\((soft )?(?<total>\d+)' { $total = [int] $Matches.total; $line; break }
            default { $line }
        }
    }
} catch [IO.IOException] {
    'The server has closed the pipe.'
} finally {
    $stream.Dispose()
}
