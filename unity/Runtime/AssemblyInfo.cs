using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Demeanor.Editor")]
[assembly: InternalsVisibleTo("Demeanor.Rigging")]
[assembly: InternalsVisibleTo("Demeanor.Suite")]
