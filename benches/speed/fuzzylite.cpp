// The cube's fuzzy system in fuzzylite. It reads the rules and the points, and prints the nanoseconds that
// all the points took, and then four outputs for each.
#include <fl/Headers.h>

#include <array>
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

static std::string named(const char *prefix, int number) { return prefix + std::to_string(number); }

static void add_variables(fl::Engine &engine) {
    for (int input = 0; input < 3; input++) {
        auto *variable = new fl::InputVariable(named("in", input), 0.0, 1.0);
        for (int set = 0; set < 3; set++) {
            variable->addTerm(new fl::Gaussian(named("set", set), set * 0.5, 0.15));
        }
        engine.addInputVariable(variable);
    }
    for (int output = 0; output < 4; output++) {
        auto *variable = new fl::OutputVariable(named("out", output), -1.0, 1.0);
        for (int set = 0; set < 7; set++) {
            const double center = set * 0.25 - 0.75;
            variable->addTerm(new fl::Triangle(named("set", set), center - 0.25, center, center + 0.25));
        }
        variable->setAggregation(new fl::Maximum);
        variable->setDefuzzifier(new fl::Centroid(100));
        engine.addOutputVariable(variable);
    }
}

static void read_rules(fl::Engine &engine) {
    auto *rules = new fl::RuleBlock;
    rules->setConjunction(new fl::AlgebraicProduct);
    rules->setImplication(new fl::Minimum);
    rules->setActivation(new fl::General);
    int count = 0;
    for (std::cin >> count; count > 0; count--) {
        std::string text;
        for (int clause = 0, set = 0; clause < 7 && std::cin >> set; clause++) {
            text += clause == 0 ? "if " : clause == 3 ? " then " : " and ";
            text += (clause < 3 ? named("in", clause) : named("out", clause - 3)) + named(" is set", set);
        }
        rules->addRule(fl::Rule::parse(text, &engine));
    }
    engine.addRuleBlock(rules);
}

int main() {
    fl::Engine engine;
    add_variables(engine);
    read_rules(engine);
    std::vector<std::array<double, 3>> points;
    for (std::array<double, 3> point; std::cin >> point[0] >> point[1] >> point[2];) {
        points.push_back(point);
    }

    std::vector<double> outputs;
    outputs.reserve(4 * points.size());
    const auto start = std::chrono::steady_clock::now();
    for (const auto &point : points) {
        for (std::size_t input = 0; input < 3; input++) {
            engine.getInputVariable(input)->setValue(point[input]);
        }
        engine.process();
        for (std::size_t output = 0; output < 4; output++) {
            outputs.push_back(engine.getOutputVariable(output)->getValue());
        }
    }
    std::cout << std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count() << '\n';
    for (const double output : outputs) {
        std::cout << output << '\n';
    }
}
