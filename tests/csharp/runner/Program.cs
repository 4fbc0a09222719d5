#nullable enable

using System;
using System.Collections;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using NUnit.Framework;
using UnityEngine.TestTools;

namespace Runner
{
    /// <summary>An engine in which tests run. A test assembly may hold one.</summary>
    public interface IHost
    {
        void BeforeTest();

        void NextFrame();

        void AfterTest();
    }

    /// <summary>Marks a test that needs what only Mono has.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    public sealed class MonoOnlyAttribute : Attribute { }

    internal static class Program
    {
        private const BindingFlags Static = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

        private static int Main(string[] arguments)
        {
            switch (arguments.FirstOrDefault())
            {
                case "test":
                    return Test(arguments.Skip(1).Select(Assembly.LoadFrom).ToArray());
                case "imports":
                    var imports = Assembly.LoadFrom(arguments[1]).GetTypes().SelectMany(type => type.GetMethods(Static))
                        .Select(method => method.GetCustomAttribute<DllImportAttribute>()?.Value).OfType<string>();
                    Console.WriteLine(string.Join("\n", imports.Distinct()));
                    return 0;
                case "interface":
                    var lines = arguments.Skip(1).Select(Assembly.LoadFrom).SelectMany(PublicInterface.Of);
                    Console.WriteLine(string.Join("\n", lines));
                    return 0;
                case "call":
                    Assembly.LoadFrom(arguments[1]).GetType(arguments[2]).GetMethod(arguments[3], Static)
                        .Invoke(null, null);
                    return 0;
                default:
                    Console.Error.WriteLine(
                        "usage: test ASSEMBLY... | imports ASSEMBLY | interface ASSEMBLY... | " +
                        "call ASSEMBLY TYPE METHOD");
                    return 2;
            }
        }

        private static int Test(Assembly[] assemblies)
        {
            Type[] types = assemblies.SelectMany(assembly => assembly.GetExportedTypes()).ToArray();
            IHost? host = types.Where(typeof(IHost).IsAssignableFrom).Select(Activator.CreateInstance).Cast<IHost>()
                .SingleOrDefault();
            MethodInfo[] tests = types.SelectMany(type => type.GetMethods())
                .Where(
                    method => method.IsDefined(typeof(TestAttribute)) || method.IsDefined(typeof(UnityTestAttribute)))
                .ToArray();
            int passed = 0, failed = 0;
            foreach (MethodInfo test in tests)
            {
                string name = $"{test.DeclaringType.Name}.{test.Name}";
                if (test.IsDefined(typeof(MonoOnlyAttribute)) && Type.GetType("Mono.Runtime") == null)
                {
                    Console.WriteLine($"  only on Mono: {name}");
                    continue;
                }
                try
                {
                    Run(test, host);
                    passed++;
                }
                catch (Exception failure)
                {
                    Console.WriteLine(
                        $"  FAILED {name}: {(failure as TargetInvocationException)?.InnerException ?? failure}");
                    failed++;
                }
            }
            Console.WriteLine($"  {passed} passed, {failed} failed");
            bool eachHasTests = assemblies.All(assembly => tests.Any(test => test.Module.Assembly == assembly));
            return failed == 0 && eachHasTests ? 0 : 1;
        }

        private static void Run(MethodInfo test, IHost? host)
        {
            object fixture = Activator.CreateInstance(test.DeclaringType);
            void CallAll(Type attribute) =>
                fixture.GetType().GetMethods().Where(method => method.IsDefined(attribute)).ToList()
                    .ForEach(method => method.Invoke(fixture, null));

            host?.BeforeTest();
            try
            {
                CallAll(typeof(SetUpAttribute));
                var frames = test.Invoke(fixture, null) as IEnumerator;
                while (frames != null && frames.MoveNext())
                {
                    host!.NextFrame();
                }
            }
            finally
            {
                CallAll(typeof(TearDownAttribute));
                host?.AfterTest();
            }
        }
    }
}
